import { SLOT_KINDS, type Fitting, type Part } from '../../../../content/schema/parts.ts';
import { atLevel } from '../../../../content/schema/terms.ts';
import { PART_ICONS } from '../../../kit/gameIcons.ts';
import { Icon } from '../../../kit/Icon.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Stars } from '../../../hud/marks.tsx';
import { RuleText } from '../../../hud/RuleText.tsx';
import { shownRuleset } from '../../../shownRuleset.ts';
import { describePart, nameOf, paragraph } from '../../../text/describe/index.ts';
import { formatList, formatNumber } from '../../../text/numbers.ts';
import { workshop } from '../../../text/workshop.ts';
import { expeditionOnlyUseOf } from './expeditionOnly.ts';
import styles from './PartCaption.module.css';
import { sourceSentences } from './partSources.ts';

/** What the part in hand does. With none, what parts of that kind are for. */
export function PartCaption({ fitting, kind }: { fitting: Fitting | null; kind: Part['kind'] }) {
  return (
    <Panel className={styles.caption} aria-label={workshop('design.caption')}>
      <h3>
        <Icon of={PART_ICONS[kind]} />
        {fitting ? nameOf('part', fitting.part) : workshop(`kinds.${kind}.many`)}
        {fitting && <Stars level={fitting.level} />}
      </h3>
      <RuleText lines={fitting ? linesOf(fitting) : [workshop(`kinds.${kind}.help`)]} />
      {fitting && <Notes part={shownRuleset().parts.get(fitting.part)} />}
    </Panel>
  );
}

function Notes({ part }: { part: Part }) {
  const use = expeditionOnlyUseOf(part);
  const sources = sourceSentences(part);
  return (
    <>
      {use && <p className={styles.expeditionOnly}>{workshop(`expeditionOnly.${use}`)}</p>}
      {sources.length > 0 && <p className={styles.source}>{paragraph(sources)}</p>}
    </>
  );
}

function linesOf({ part: id, level }: Fitting): string[] {
  const part = shownRuleset().parts.get(id);
  const lines = describePart(id, level);
  if (part.kind === 'chassis') {
    const slots = SLOT_KINDS.filter((kind) => part.slots[kind] > 0).map((kind) =>
      workshop('design.slotCount', { slots: part.slots[kind], kind: workshop(`kinds.${kind}.word`) }),
    );
    return [...lines, workshop('design.chassisLine', { limit: part.weightLimit, slots: formatList(slots) })];
  }
  const upkeep = atLevel(part.upkeep, level);
  const values = { weight: part.weight, upkeep: formatNumber(upkeep) };
  return [...lines, workshop(upkeep > 0 ? 'design.burdenWithUpkeep' : 'design.burden', values)];
}
