import { poolLossesOf } from '../../../sim/expedition/fights/losses.ts';
import { at } from '../../../sim/lookup.ts';
import type { Frame } from '../../../sim/battle/view/frame.ts';
import type { SeatView } from '../../../sim/api/expeditionView.ts';

/** By seat. Against a boss it is each one's share of what is left in the pool, as the battle's end will settle it. */
export function livesOf(seats: SeatView[], frame: Frame | null): number[] {
  const losses = frame?.assault && poolLossesOf(seats, frame.assault.life);
  return seats.map(({ seat, life }) => life - (losses ? at(losses, seat) : 0));
}
