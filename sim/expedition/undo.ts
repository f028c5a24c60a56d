import type { Refusal } from '../validation/refusal.ts';
import { tidy } from './pieces/tidy.ts';
import type { Expedition, Seat } from './state.ts';

/** Runs a prep action. If it drew on the seat's stream it revealed something, and nothing before it can be undone. */
export function undoably(match: Expedition, seat: Seat, action: () => Refusal | null): Refusal | null {
  const before = snapshotOf(seat);
  const refusal = action();
  if (refusal) return refusal;
  tidy(match, seat);
  const revealed = seat.stream.state !== before.stream.state;
  seat.undo = revealed ? [] : [...seat.undo, before].slice(-match.ruleset.expedition.shop.undoDepth);
  return null;
}

/** It shares with the seat only what is replaced and never edited. */
function snapshotOf(seat: Seat): Seat {
  return {
    ...seat,
    shop: { ...seat.shop, wares: [...seat.shop.wares] },
    pieces: seat.pieces.map((piece) => ({ ...piece })),
    layers: { ...seat.layers },
    occasions: { ...seat.occasions },
    firings: { ...seat.firings },
    deeds: { ...seat.deeds },
    stream: { ...seat.stream },
    undo: [],
  };
}

export function undo(seat: Seat): Refusal | null {
  const earlier = seat.undo.pop();
  if (!earlier) return { code: 'nothingToUndo' };
  Object.assign(seat, earlier, {
    name: seat.name,
    kind: seat.kind,
    frozen: seat.frozen,
    lured: seat.lured,
    wishes: seat.wishes,
    reserve: seat.reserve,
    ...(seat.shared && { shared: seat.shared }),
    undo: seat.undo,
  });
  return null;
}
