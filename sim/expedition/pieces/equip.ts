import { content } from '../../../content/index.ts';
import type { Refusal } from '../../protocol/refusal.ts';
import type { Seat } from '../state.ts';
import { findPiece, gainItem, release } from './holdings.ts';

export function equip(seat: Seat, itemId: number, unitId: number, replace?: number): Refusal | null {
  const item = findPiece(seat.pieces, itemId);
  const unit = findPiece(seat.pieces, unitId);
  if (!item || !unit) return { code: 'noSuchPiece' };
  if (item.kind !== 'item' || unit.kind !== 'unit') return { code: 'wrongKindOfPiece' };
  const replaced = replace === undefined ? undefined : unit.items[replace];
  if (!replaced && unit.items.length >= content.expedition.room.itemsPerUnit) return { code: 'itemsFull' };

  const worn = { part: item.of, level: item.level, paid: item.paid };
  release(seat, item);
  unit.items = replaced ? unit.items.map((each) => (each === replaced ? worn : each)) : [...unit.items, worn];
  if (replaced) gainItem(seat, replaced.part, replaced.level, replaced.paid);
  return null;
}
