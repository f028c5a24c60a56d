import type { Blueprint } from '../../../../content/schema/parts.ts';
import { cardOfKit } from '../../../../sim/battle/view/inspect.ts';
import { kitOfDesign, type Design } from '../../../../sim/workshop/design.ts';
import { Button } from '../../../kit/Button.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { Term } from '../../../kit/Term.tsx';
import { Weight } from '../../../hud/card/Weight.tsx';
import { Stars } from '../../../hud/marks.tsx';
import { shownRuleset } from '../../../shownRuleset.ts';
import { workshop } from '../../../text/workshop.ts';
import styles from './SlotList.module.css';
import { SlotRow } from './SlotRow.tsx';
import { isSameSlot, loadOf, slotsOf, withEveryLevel, withFitting, type SlotAddress } from './slots.ts';

const LEVELS = [1, 2, 3] as const;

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
  const card = cardOfKit(shownRuleset(), kitOfDesign(shownRuleset(), design));
  return (
    <Panel className={styles.panel} aria-label={workshop('design.slots')} data-drop="machine">
      <Weight className={styles.weight} {...loadOf(preview.blueprint)} before={loadOf(blueprint).weight} />
      <ul className={styles.slots}>
        {slotsOf(blueprint).map((slot) => (
          <SlotRow
            key={`${slot.kind} ${slot.index}`}
            slot={slot}
            card={card}
            isTarget={target !== null && isSameSlot(slot, target)}
            onPick={() => onPick(slot)}
            onChange={(fitting) => onChange(withFitting(blueprint, slot, fitting))}
          />
        ))}
      </ul>
      <footer className={styles.levels}>
        <Term tip={workshop('design.levelHelp')}>{workshop('design.everyLevel')}</Term>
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
