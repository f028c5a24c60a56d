/** What would come of fitting the part in hand. The answers are the sim's own. */
import type { PieceOf, SeatView } from '../../../sim/api/expeditionView.ts';
import { findLoosePart, findUnit, unitsOf } from '../../../sim/expedition/pieces/holdings.ts';
import { figuresOf, type MachineFigures } from '../../../sim/expedition/queries/machineFigures.ts';
import {
  objectionToRefit,
  slotsFor,
  usualSlotFor,
  withRefit,
} from '../../../sim/expedition/queries/refitting.ts';
import { remembered } from '../../../sim/lookup.ts';
import type { Refusal } from '../../../sim/validation/refusal.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { GestureOf, Subject } from '../../store/interaction.ts';

type Unit = PieceOf<'unit'>;

export interface RefitAim {
  /** The id of the part in the ruleset. */
  part: string;
  unit: Unit;
  slot: number;
  /** All that the machine has for such a part. */
  slots: { slot: number; objection: Refusal | null }[];
  objection: Refusal | null;
  /** The player has picked this machine, and does not merely point at it. */
  isChosen: boolean;
}

const takersByPart = remembered((_: SeatView) => new Map<string, Unit[]>());

/** Asked for on every frame while a part is held. */
export function machinesThatTake(seat: SeatView, part: string): Unit[] {
  const known = takersByPart(seat);
  const takers =
    known.get(part) ??
    unitsOf(seat.pieces).filter((unit) => slotsOf(seat, unit, part).some(({ objection }) => !objection));
  known.set(part, takers);
  return takers;
}

function slotsOf({ layout }: SeatView, unit: Unit, part: string): RefitAim['slots'] {
  return slotsFor(shownRuleset(), unit, part).map((slot) => ({
    slot,
    objection: objectionToRefit(shownRuleset(), layout, unit, part, slot),
  }));
}

/** At the seat's machine that is pointed at, or else at the chosen one. */
export function refitAimOf(
  seat: SeatView,
  { part: id, chosen }: GestureOf<'refitting'>,
  pointedAt: Subject | null,
): RefitAim | null {
  const part = findLoosePart(seat.rack, id)?.of;
  const isOwn = pointedAt?.kind === 'piece' && pointedAt.seat === seat.seat;
  const unit =
    (isOwn && findUnit(seat.pieces, pointedAt.piece)) || (chosen && findUnit(seat.pieces, chosen.unit));
  if (part === undefined || !unit) return null;
  const isChosen = chosen?.unit === unit.id;
  const slot = isChosen ? chosen.slot : usualSlotFor(shownRuleset(), seat.layout, unit, part);
  const objection = objectionToRefit(shownRuleset(), seat.layout, unit, part, slot);
  return { part, unit, slot, slots: slotsOf(seat, unit, part), objection, isChosen };
}

/** `after` is null where the part has no place to go. One that is only too heavy still shows what it would do. */
export function beforeAndAfter(
  seat: SeatView,
  { unit, part, slot, objection }: RefitAim,
): { before: MachineFigures; after: MachineFigures | null } {
  const hasPlace = !objection || !['noSlotForPart', 'samePart', 'refitsFull'].includes(objection.code);
  return {
    before: figuresOf(shownRuleset(), seat, unit),
    after: hasPlace ? figuresOf(shownRuleset(), seat, withRefit(unit, part, slot)) : null,
  };
}
