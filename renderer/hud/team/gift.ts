import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { sameWare, type Ware } from '../../../sim/api/ware.ts';
import { at } from '../../../sim/lookup.ts';
import { nameOf } from '../../text/describe/index.ts';
import { together } from '../../text/together.ts';
import { ownSeatOf } from '../../store/teamwork.ts';

/** Null unless the player got their gift between these two views. */
export function giftLine(before: ExpeditionView, view: ExpeditionView): string | null {
  const [had, has] = [before, view].map(ownSeatOf);
  if (!had || had.gifted || !has?.gift) return null;
  const { by, ware } = has.gift;
  return together(`gift.arrived.${placeOf(ware, had, has)}`, {
    name: at(view.seats, by).name,
    piece: nameOf(ware.kind, ware.of),
  });
}

/** A merge keeps an older copy, so a gift that merged leaves no new piece. */
function placeOf(ware: Ware, had: SeatView, has: SeatView): 'rack' | 'merged' | 'overflow' | 'bench' {
  if (ware.kind === 'part') return 'rack';
  const arrived = has.pieces.find(
    (piece) =>
      piece.kind !== 'summon' && sameWare(piece, ware) && !had.pieces.some(({ id }) => id === piece.id),
  );
  if (!arrived) return 'merged';
  return arrived.place.on === 'overflow' ? 'overflow' : 'bench';
}
