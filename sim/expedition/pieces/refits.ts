/** Rebuilding a machine with the parts on the rack. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { PieceOf } from '../../api/expeditionView.ts';
import type { Refusal } from '../../validation/refusal.ts';
import {
  objectionToRefit,
  objectionToRemoval,
  usualSlotFor,
  withoutRefit,
  withRefit,
} from '../queries/refitting.ts';
import type { Seat } from '../state.ts';
import { findLoosePart, findUnit, gainPart, releasePart } from './holdings.ts';

export function refit(
  ruleset: Ruleset,
  seat: Seat,
  partId: number,
  unitId: number,
  wanted?: number,
): Refusal | null {
  const loose = findLoosePart(seat.rack, partId);
  const unit = findUnit(seat.pieces, unitId);
  if (!loose || !unit) return { code: 'noSuchPiece' };
  const slot = wanted ?? usualSlotFor(ruleset, seat.layout, unit, loose.of);
  const refusal = objectionToRefit(ruleset, seat.layout, unit, loose.of, slot);
  if (refusal) return refusal;

  releasePart(seat, loose);
  rackRefitIn(seat, unit, slot);
  unit.refits = withRefit(unit, loose.of, slot).refits;
  return null;
}

export function removeRefit(ruleset: Ruleset, seat: Seat, unitId: number, slot: number): Refusal | null {
  const unit = findUnit(seat.pieces, unitId);
  if (!unit) return { code: 'noSuchPiece' };
  const refusal = objectionToRemoval(ruleset, seat.layout, unit, slot);
  if (refusal) return refusal;

  rackRefitIn(seat, unit, slot);
  unit.refits = withoutRefit(unit, slot).refits;
  return null;
}

function rackRefitIn(seat: Seat, { refits }: PieceOf<'unit'>, slot: number): void {
  const removed = refits?.find((each) => each.slot === slot);
  if (removed) gainPart(seat, removed.part);
}

export function rename(seat: Seat, unitId: number, name: string): Refusal | null {
  const unit = findUnit(seat.pieces, unitId);
  if (!unit) return { code: 'noSuchPiece' };
  unit.name = name;
  return null;
}
