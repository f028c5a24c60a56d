import type { Expedition } from '../../../sim/expedition/state.ts';
import { expeditionMatch } from '../../../sim/match/expedition.ts';
import { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { enrol } from './roster.ts';

/** Gives the owner the first seat of a run that was begun elsewhere, and returns the room's code. */
export async function adoptExpedition(rooms: Rooms, state: Expedition): Promise<string> {
  const { difficulty, length, seed, seats } = state;
  const room = await rooms.create(false, { mode: 'expedition', difficulty, length, seed, timers: false });
  if (!(room instanceof Room)) throw new Error(`No room could be made for the run (${room.code})`);
  for (const { index, name } of seats) {
    if (index === 0) enrol(room.roster, name, true, index);
    else room.roster.seats[index] = { kind: 'bot', name };
  }
  room.play(expeditionMatch(state), null);
  return room.roster.code;
}
