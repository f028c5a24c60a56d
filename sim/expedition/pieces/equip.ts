import type { Ruleset } from '../../../content/ruleset.ts';
import type { Refusal } from '../../validation/refusal.ts';
import type { Seat } from '../state.ts';
import { findPiece, gainItem, release } from './holdings.ts';

export function equip(
  ruleset: Ruleset,
  seat: Seat,
  itemId: number,
  unitId: number,
  replace?: number,
): Refusal | null {
  const item = findPiece(seat.pieces, itemId);
  const unit = findPiece(seat.pieces, unitId);
  if (!item || !unit) return { code: 'noSuchPiece' };
  if (item.kind !== 'item' || unit.kind !== 'unit') return { code: 'wrongKindOfPiece' };
  const replaced = replace === undefined ? undefined : unit.items[replace];
  if (!replaced && unit.items.length >= ruleset.expedition.room.itemsPerUnit) return { code: 'itemsFull' };

  const worn = { part: item.of, level: item.level, paid: item.paid };
  release(ruleset, seat, item);
  unit.items = replaced ? unit.items.map((each) => (each === replaced ? worn : each)) : [...unit.items, worn];
  if (replaced) gainItem(ruleset, seat, replaced.part, replaced.level, replaced.paid);
  return null;
}
