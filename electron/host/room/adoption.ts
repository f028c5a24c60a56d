import { choicesOf } from '../../../sim/challenge/setup.ts';
import type { Expedition } from '../../../sim/expedition/state.ts';
import { expeditionMatch } from '../../../sim/match/expedition.ts';
import type { Recording } from '../../../sim/replay/format.ts';
import { addMember } from '../run/roster.ts';
import { Room } from './room.ts';
import type { Rooms } from './rooms.ts';

/** Gives the owner the first seat of a run that was begun elsewhere, and returns the room's code. */
export async function adoptExpedition(
  rooms: Rooms,
  state: Expedition,
  recording: Recording | null,
): Promise<string> {
  const room = await rooms.create(
    false,
    { mode: 'expedition', ...choicesOf(state), timers: false },
    state.ruleset,
  );
  if (!(room instanceof Room)) throw new Error(`No room could be made for the run (${room.code})`);
  for (const { index, name } of state.seats) {
    if (index === 0) addMember(room.roster, name, { isOwner: true }, index);
    else room.roster.seats[index] = { kind: 'bot', name };
  }
  room.save.begin(null);
  room.play(expeditionMatch(state), recording);
  return room.roster.code;
}
