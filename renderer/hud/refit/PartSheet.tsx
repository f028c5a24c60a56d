import type { SeatView } from '../../../sim/api/expeditionView.ts';
import { atLevel } from '../../../content/schema/terms.ts';
import { scrapValueOf } from '../../../sim/expedition/shop/prices.ts';
import { PART_ICONS } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { isSalvage } from '../../models/liveries.ts';
import { machinesThatTake } from '../../scene/input/refitAim.ts';
import { PartPortrait } from '../../models/Portrait.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { describePart, nameOf } from '../../text/describe/index.ts';
import { formatList, formatNumber } from '../../text/numbers.ts';
import { refitText } from '../../text/refit.ts';
import { ui } from '../../text/ui.ts';
import { workshop } from '../../text/workshop.ts';
import { Answers } from '../card/Answers.tsx';
import { Sheet, type SheetControls } from '../card/Sheet.tsx';
import { Price } from '../marks.tsx';
import { RuleText } from '../RuleText.tsx';
import { accentOfPart, carriersOf } from './origin.ts';
import styles from './PartSheet.module.css';

interface PartSheetProps extends SheetControls {
  part: string;
  /** Whose machines it might go on. */
  seat: SeatView;
}

/** A loose part, on the rack or in the shop. */
export function PartSheet({ part, seat, ...controls }: PartSheetProps) {
  const { kind, weight, upkeep } = shownRuleset().parts.get(part);
  const draw = atLevel(upkeep, 1);
  const burden = workshop(draw > 0 ? 'design.burdenWithUpkeep' : 'design.burden', {
    weight,
    upkeep: formatNumber(draw),
  });
  const count = machinesThatTake(seat, part).length;
  const enemies = formatList(carriersOf(part).map((enemy) => nameOf('enemy', enemy)));
  const tags = (
    <>
      <Tag>
        <Icon of={PART_ICONS[kind]} />
        {ui(`partKinds.${kind}`)}
      </Tag>
      {isSalvage(part) && <Tag tone="red">{refitText('part.salvage')}</Tag>}
    </>
  );
  return (
    <Sheet
      name={nameOf('part', part)}
      accent={accentOfPart(part)}
      picture={<PartPortrait part={part} />}
      tags={tags}
      {...controls}
    >
      <RuleText lines={[...describePart(part, 1), burden]} />
      <Answers parts={[part]} />
      <p className={styles.fits} data-none={count === 0 || undefined}>
        {refitText(count > 0 ? 'part.fits' : 'part.fitsNone', { count })}
      </p>
      <div className={styles.notes}>
        <p>{refitText(kind === 'weapon' || kind === 'skill' ? `part.how.${kind}` : 'part.how.augment')}</p>
        <p>{refitText(isSalvage(part) ? 'part.takenFrom' : 'part.fromShop', { enemies })}</p>
        <p className={styles.line}>
          {refitText('part.scrapValue')} <Price credits={scrapValueOf(shownRuleset(), part)} />
        </p>
      </div>
    </Sheet>
  );
}
