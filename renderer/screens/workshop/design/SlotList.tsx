import type { Blueprint, Fitting } from '../../../../content/schema/parts.ts';
import type { Level } from '../../../../content/schema/terms.ts';
import { cardOfKit } from '../../../../sim/battle/inspect.ts';
import type { UnitCard } from '../../../../sim/protocol/card.ts';
import { kitOfDesign, type Design } from '../../../../sim/workshop/design.ts';
import { advantageOf } from '../../../hud/card/advantage.ts';
import { ChainTip, measured } from '../../../hud/card/Stats.tsx';
import { PART_ICONS } from '../../../hud/icons.ts';
import { Button } from '../../../hud/kit/Button.tsx';
import { Icon } from '../../../hud/kit/Icon.tsx';
import { ICONS } from '../../../hud/kit/icons.ts';
import { Meter } from '../../../hud/kit/Meter.tsx';
import { Panel } from '../../../hud/kit/Panel.tsx';
import { Term } from '../../../hud/kit/Term.tsx';
import { Tip, Tooltip } from '../../../hud/kit/Tooltip.tsx';
import { Stars } from '../../../hud/marks.tsx';
import { describePart, nameOf } from '../../../text/describe/index.ts';
import { ui } from '../../../text/ui.ts';
import { workshop } from '../../../text/workshop.ts';
import { PartPicture } from '../Pictures.tsx';
import { Change } from './Change.tsx';
import { figuresOf, type PartFigure } from './figures.ts';
import styles from './SlotList.module.css';
import {
  isSameSlot,
  loadOf,
  slotsOf,
  withEveryLevel,
  withFitting,
  type Slot,
  type SlotAddress,
} from './slots.ts';

const LEVELS = [1, 2, 3] as const;
const NEXT_LEVEL = { 1: 2, 2: 3, 3: 1 } as const satisfies Record<Level, Level>;

interface SlotListProps {
  design: Design;
  /** The design with the part that is being tried, whose weight is shown. */
  preview: Design;
  /** Where the next part will go. */
  target: SlotAddress | null;
  onPick: (slot: SlotAddress) => void;
  onChange: (blueprint: Blueprint) => void;
}

export function SlotList({ design, preview, target, onPick, onChange }: SlotListProps) {
  const { blueprint } = design;
  const card = cardOfKit(kitOfDesign(design));
  return (
    <Panel className={styles.panel} aria-label={workshop('design.slots')} data-drop="machine">
      <Weight blueprint={preview.blueprint} before={blueprint} />
      <ul className={styles.slots}>
        {slotsOf(blueprint).map((slot) => (
          <li
            key={`${slot.kind} ${slot.index}`}
            className={styles.slot}
            data-drop={`${slot.kind} ${slot.index}`}
            data-empty={!slot.fitting || undefined}
            data-surplus={slot.isSurplus || undefined}
            aria-current={(target && isSameSlot(slot, target)) ?? false}
          >
            {slot.fitting ? (
              <FilledSlot
                slot={slot}
                fitting={slot.fitting}
                card={card}
                onPick={() => onPick(slot)}
                onChange={(fitting) => onChange(withFitting(blueprint, slot, fitting))}
              />
            ) : (
              <button type="button" className={styles.part} onClick={() => onPick(slot)}>
                <span className={styles.picture}>
                  <Icon of={PART_ICONS[slot.kind]} />
                </span>
                {workshop(`kinds.${slot.kind}.empty`)}
              </button>
            )}
          </li>
        ))}
      </ul>
      <footer className={styles.levels}>
        {workshop('design.everyLevel')}
        {LEVELS.map((level) => (
          <Button
            key={level}
            size="small"
            aria-label={workshop('design.setEveryLevel', { level })}
            onClick={() => onChange(withEveryLevel(blueprint, level))}
          >
            <Stars level={level} />
          </Button>
        ))}
      </footer>
    </Panel>
  );
}

function Weight({ blueprint, before }: { blueprint: Blueprint; before: Blueprint }) {
  const { weight, limit } = loadOf(blueprint);
  const name = workshop('design.weight');
  return (
    <Term
      className={styles.weight}
      side="right"
      tip={<Tip title={name}>{workshop('design.weightHelp')}</Tip>}
    >
      <Meter label={name} value={weight} max={limit} colour={weight > limit ? 'var(--red-deep)' : '#2b6fb3'}>
        {name}
        <span>
          <Change by={weight - loadOf(before).weight} /> {ui('common.outOf', { value: weight, max: limit })}
        </span>
      </Meter>
    </Term>
  );
}

interface FilledSlotProps {
  slot: Slot;
  fitting: Fitting;
  card: UnitCard;
  onPick: () => void;
  onChange: (fitting: Fitting | null) => void;
}

function FilledSlot({ slot, fitting, card, onPick, onChange }: FilledSlotProps) {
  const name = nameOf('part', fitting.part);
  const figures = figuresOf(card, slot);
  const [headline] = figures;
  const chains = figures
    .filter(({ chain }, index) => index === 0 || chain.modifiers.length > 0)
    .map((figure, index) => <ChainTip key={index} {...figure} />);
  return (
    <>
      <Tooltip side="right" opensOnTap tip={headline && chains}>
        <button type="button" className={styles.part} onClick={onPick}>
          <span className={styles.picture}>
            <PartPicture fitting={fitting} paint={card.look.livery} />
          </span>
          <span className={styles.words}>
            <b>{name}</b>
            <small>
              {slot.isSurplus ? (
                workshop('design.surplus')
              ) : headline ? (
                <OwnAndFinal {...headline} />
              ) : (
                describePart(fitting.part, fitting.level)[0]
              )}
            </small>
          </span>
        </button>
      </Tooltip>
      <Button
        className={styles.level}
        size="small"
        aria-label={workshop('design.level', { name, level: fitting.level })}
        help={workshop('design.levelHelp')}
        onClick={() => onChange({ ...fitting, level: NEXT_LEVEL[fitting.level] })}
      >
        <Stars level={fitting.level} />
      </Button>
      <Button
        className={styles.remove}
        tone="quiet"
        size="small"
        icon={ICONS.close}
        aria-label={workshop('design.remove', { name })}
        disabled={slot.kind === 'chassis'}
        onClick={() => onChange(null)}
      />
    </>
  );
}

function OwnAndFinal({ stat, chain }: PartFigure) {
  const advantage = advantageOf(stat, chain);
  return (
    <>
      {ui(`statLabels.${stat}`)} {measured(stat, chain.base)}
      {advantage && (
        <em data-advantage={advantage}>
          {' '}
          {workshop('design.becomes', { value: measured(stat, chain.value) })}
        </em>
      )}
    </>
  );
}
