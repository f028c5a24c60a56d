/** A view says only that a gift has come. What it was, and from whom, shows in who has more or less than before. */
import { COPIES_IN_RANK } from '../../../sim/expedition/pieces/merges.ts';
import { at } from '../../../sim/lookup.ts';
import type { ExpeditionView, Piece, SeatView } from '../../../sim/api/expeditionView.ts';
import { nameOf } from '../../text/describe/index.ts';
import { together } from '../../text/together.ts';

/** Null unless the player got their gift between these two views. */
export function giftLine(before: ExpeditionView, view: ExpeditionView): string | null {
  const [had, has] = [before, view].map(({ seats }) => seats.find(({ seat }) => seat === view.you));
  if (!had || !has || had.gifted || !has.gifted) return null;
  const gained = has.pieces.filter(
    (piece) => piece.kind !== 'summon' && copiesOf(has, piece) > copiesOf(had, piece),
  );
  const teammates = view.seats.filter((seat) => seat !== has && !seat.closed);
  const giverOf = (piece: Piece) =>
    teammates.find((seat) => copiesOf(seat, piece) < copiesOf(at(before.seats, seat.seat), piece));
  const gift = gained.find(giverOf) ?? gained[0];
  if (!gift) return together('gift.received');

  // One who bought it and gave it away between two views seems to have lost nothing.
  const giver = giverOf(gift) ?? (teammates.length === 1 ? teammates[0] : undefined);
  // A merge keeps an older copy, so a gift that merged leaves no new piece.
  const arrived = gained.find(
    ({ id, kind, of }) => kind === gift.kind && of === gift.of && !had.pieces.some((old) => old.id === id),
  );
  const outcome = arrived && (arrived.place.on === 'overflow' ? 'overflow' : 'bench');
  return together(`gift.arrived.${outcome ?? 'merged'}`, {
    name: giver?.name ?? together('gift.someone'),
    piece: nameOf(gift.kind, gift.of),
  });
}

/** Counted as it was before any merge, and wherever it is kept or worn. */
function copiesOf({ pieces }: SeatView, { kind, of }: Piece): number {
  const worn = pieces.flatMap((piece) => (piece.kind === 'unit' && kind === 'item' ? piece.items : []));
  return [
    ...pieces.filter((piece) => piece.kind === kind && piece.of === of),
    ...worn.filter(({ part }) => part === of),
  ]
    .map(({ level }) => (kind === 'unit' ? at(COPIES_IN_RANK, level - 1) : 2 ** (level - 1)))
    .reduce((sum, copies) => sum + copies, 0);
}
