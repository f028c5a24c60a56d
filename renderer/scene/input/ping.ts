/** From what a player points at to a ping. */
import { pingTargetSchema, type PingTarget } from '../../../sim/protocol/room.ts';
import { showRefusal, type Point } from '../../kit/notices.ts';
import { ping } from '../../net/together.ts';
import { endGesture } from '../../store/interaction.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import type { Picked } from './pick.ts';

/** Null, for a press on nothing, only ends the gesture. */
export function sendPing(target: PingTarget | null, { x, y }: Point): void {
  endGesture();
  if (target) void ping(target).then((refusal) => refusal && showRefusal(refusal, { x, y }));
}

export function targetOnBoard({ seat: { seat } }: ShownBoard, { subject, tile }: Picked): PingTarget | null {
  if (subject?.kind === 'piece') return subject;
  if (subject?.kind === 'fighter') return { ...subject, seat };
  return pingTargetSchema.safeParse({ kind: 'tile', seat, tile }).data ?? null;
}
