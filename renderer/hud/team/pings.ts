/** Pings on cards, and the place of a ping on another player's screen. */
import type { Tile } from '../../../sim/board/tile.ts';
import { TILE } from '../../../sim/measures.ts';
import type { Frame } from '../../../sim/battle/view/frame.ts';
import { pingTargetSchema, type PingTarget } from '../../../sim/protocol/room.ts';
import { unitOf } from '../../store/subjects.ts';
import type { ShownBoard } from '../../scene/board/shownBoard.ts';
import { isSameSubject, type Subject } from '../../store/interaction.ts';

export type CardTarget = Extract<PingTarget, { kind: 'card' }>;
export type BoardTarget = Exclude<PingTarget, CardTarget>;

/** A card that can be pinged says what it is in `data-card`, as `unit:id` or the like. */
export function cardAround(pressed: EventTarget | null): PingTarget | null {
  const mark = pressed instanceof Element && pressed.closest('[data-card]')?.getAttribute('data-card');
  const [of, id] = mark ? mark.split(':') : [];
  return pingTargetSchema.safeParse({ kind: 'card', of, id }).data ?? null;
}

export function elementOfCard({ of, id }: CardTarget): Element | null {
  return document.querySelector(`[data-card="${of}:${id}"]`);
}

/** Those who are on no field of a joint defence all see the helpers'. */
function isInView({ seat, layout, view }: ShownBoard, target: BoardTarget): boolean {
  return (
    seat.seat === target.seat ||
    view.battle?.kind === 'jointDefence' ||
    layout.zones.some((zone) => zone.seat === target.seat)
  );
}

/** Only the watched seat's bench is drawn, even on a field that it shares. */
export function isOnOtherBoard(board: ShownBoard, target: BoardTarget): boolean {
  if (!isInView(board, target)) return true;
  if (target.kind !== 'piece' || target.seat === board.seat.seat || board.view.battle) return false;
  const piece = board.view.seats[target.seat]?.pieces.find(({ id }) => id === target.piece);
  return piece !== undefined && piece.place.on !== 'board';
}

/** Null if it is on a field that is not drawn, or is gone. */
export function placeOf(board: ShownBoard, frame: Frame | null, target: BoardTarget): Tile | null {
  if (!isInView(board, target)) return null;
  if (target.kind === 'tile') return target.tile;
  const subject: Subject = target.kind === 'piece' ? target : { kind: 'fighter', unit: target.unit };
  const unit = frame && unitOf(frame, subject);
  if (unit) return { x: unit.x / TILE, z: unit.z / TILE };
  return board.placedPieces.find((placed) => isSameSubject(placed.subject, subject))?.tile ?? null;
}
