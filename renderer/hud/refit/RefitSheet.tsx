import { shallow } from 'zustand/shallow';
import type { Fitting } from '../../../content/schema/parts.ts';
import type { SeatView } from '../../../sim/api/expeditionView.ts';
import type { MachineFigures } from '../../../sim/expedition/queries/machineFigures.ts';
import { partInSlot } from '../../../sim/expedition/queries/refitting.ts';
import { CARD_ACTIONS } from '../../input/actions.ts';
import { Button } from '../../kit/Button.tsx';
import { PART_ICONS } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { refusalText } from '../../kit/notices.ts';
import { Tag } from '../../kit/Tag.tsx';
import { liveryColour } from '../../models/liveries.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { beforeAndAfter, type RefitAim } from '../../scene/input/refitAim.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { describePart, nameOf, nameOfPiece } from '../../text/describe/index.ts';
import { refitText } from '../../text/refit.ts';
import { PowerBudget } from '../card/PowerBudget.tsx';
import { RangeGrid } from '../card/RangeGrid.tsx';
import { Answers } from '../card/Answers.tsx';
import { Entry, Sheet, type SheetControls } from '../card/Sheet.tsx';
import { Weight } from '../card/Weight.tsx';
import { ComparisonTable } from './ComparisonTable.tsx';
import styles from './RefitSheet.module.css';

interface RefitSheetProps extends SheetControls {
  seat: SeatView;
  aim: RefitAim;
  onPickSlot: (slot: number) => void;
}

/** A machine before and after the refit that is aimed at it. */
export function RefitSheet({ seat, aim, onPickSlot, ...controls }: RefitSheetProps) {
  const { unit, part, slot, objection } = aim;
  const { before, after } = beforeAndAfter(seat, aim);
  const { look } = (after && !objection ? after : before).kit;
  const replaced = partInSlot(shownRuleset(), unit, slot);
  const fate = unit.refits?.some((refit) => refit.slot === slot) ? 'compare.racks' : 'compare.stows';
  const tags = (
    <Tag tone={objection ? 'red' : 'gold'} className={styles.part}>
      <Icon of={ICONS.refit} />
      {nameOf('part', part)}
    </Tag>
  );
  return (
    <Sheet
      name={nameOfPiece(unit)}
      accent={liveryColour(look.livery)}
      picture={<Portrait look={look} size={96} />}
      tags={tags}
      {...controls}
    >
      {aim.slots.length > 1 && <Slots aim={aim} onPick={onPickSlot} />}
      {objection ? (
        <p role="alert" className={styles.objection}>
          {refusalText(objection)}
        </p>
      ) : (
        <p>
          {replaced ? refitText(fate, { part: nameOf('part', replaced) }) : refitText('compare.takesFree')}
        </p>
      )}
      {after && (
        <>
          <ComparisonTable before={before} after={after} />
          <Weight weight={after.weight} limit={after.weightLimit} before={before.weight} />
        </>
      )}
      <PartEntry part={part} level={unit.level} />
      {replaced && after && (
        <PartEntry part={replaced} level={unit.level} aside={refitText('compare.replaced')} />
      )}
      {after && unit.place.on !== 'board' && <Ranges before={before} after={after} />}
      {after && <PowerBudget kit={after.kit} stats={after.stats} />}
    </Sheet>
  );
}

function PartEntry({ part, level, aside }: Fitting & { aside?: string }) {
  return (
    <Entry
      icon={PART_ICONS[shownRuleset().parts.get(part).kind]}
      name={nameOf('part', part)}
      aside={aside}
      lines={describePart(part, level)}
    >
      <Answers parts={[part]} />
    </Entry>
  );
}

function Slots({ aim, onPick }: { aim: RefitAim; onPick: (slot: number) => void }) {
  return (
    <div role="group" aria-label={refitText('compare.slot')} className={styles.slots}>
      {aim.slots.map(({ slot, objection }, index) => {
        const part = partInSlot(shownRuleset(), aim.unit, slot);
        return (
          <Button
            key={slot}
            size="small"
            shortcut={CARD_ACTIONS[index]}
            muted={objection !== null}
            aria-pressed={slot === aim.slot}
            onClick={() => onPick(slot)}
          >
            {part ? nameOf('part', part) : refitText('compare.freeSlot')}
          </Button>
        );
      })}
    </div>
  );
}

/** For a machine on the bench, whose cover the board cannot show. */
function Ranges({ before, after }: { before: MachineFigures; after: MachineFigures }) {
  const changed = after.stats.weapons.flatMap(({ cover }, index) => {
    const was = before.stats.weapons[index]?.cover;
    return shallow(cover, was) ? [] : { index, was, cover };
  });
  return changed.map(({ index, was, cover }) => (
    <div key={index} className={styles.ranges}>
      {was && <RangeGrid cover={was} facing="east" />}
      <span aria-hidden>→</span>
      <RangeGrid cover={cover} facing="east" />
    </div>
  ));
}
