/** What a run earned that was played before the record began. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Seat } from '../expedition/state.ts';
import { recordingSchema, type Replay } from '../replay/format.ts';
import { wasHosted } from '../replay/listing.ts';
import { verifyReplay } from '../replay/playback.ts';
import { recordSchema, type PlayerRecord } from '../stored/record.ts';
import { earnedBy, finishedExpedition, originOf } from './earned.ts';

/** The replay is played through. Null if it does not come out as it says, is unfinished, or has no seat of this player's. */
export function earnedInReplay(ruleset: Ruleset, replay: Replay, names: string[]): PlayerRecord | null {
  const played = verifyReplay(ruleset, replay);
  const match = played.ok ? finishedExpedition(played.ending) : null;
  const seat = match && ownSeatAmong(match.seats, names, wasHosted(replay));
  if (!match || !seat) return null;
  return recordSchema.safeParse(earnedBy(match, seat, originOf(recordingSchema.parse(replay)))).data ?? null;
}

/**
 * A replay does not say whose it is. The lone human of a run that nobody could watch is the player under any name.
 * In a hosted one the player may have been a spectator, so it takes the first of their names that fits.
 */
function ownSeatAmong(seats: Seat[], names: string[], isHosted: boolean): Seat | undefined {
  const humans = seats.filter(({ kind, closed }) => kind === 'human' && !closed);
  if (humans.length === 1 && !isHosted) return humans[0];
  return names.flatMap((known) => humans.filter(({ name }) => name.normalize() === known.normalize()))[0];
}
