/** How many rooms and saved runs a host takes, in all and from one visitor, and which runs give way. */
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { hasActed } from '../run/ledger.ts';
import type { Roster } from '../run/roster.ts';
import type { SaveHeader } from '../storage/runSave.ts';
import type { Client } from './client.ts';
import type { Connection } from './connection.ts';
import { Room } from './room.ts';
import type { Rooms } from './rooms.ts';

/** `code` is the room that the client wants, if it exists. The host's own computer may use all of its rooms. */
export function refusalOfAnotherRoom(rooms: Rooms, client: Client, code?: string): NetRefusal | null {
  if (client.isLocal) return null;
  const isNeighbour = (other: Connection) => other !== client && other.address === client.address;
  const used = [...rooms.loaded.values()].filter(
    ({ attendance, roster }) =>
      roster.code !== code && [...attendance.feeds.values()].some((feed) => isNeighbour(feed.connection)),
  );
  if (used.length < LIMITS.roomsPerVisitor) return null;
  return { code: 'tooManyOwnRooms', values: { limit: LIMITS.roomsPerVisitor } };
}

/**
 * For a visitor at a limit, the oldest run in which nothing was done gives way. The owner deletes by hand, and the
 * host's own computer has no quota.
 */
export async function freeSaveSlot(rooms: Rooms, client: Client): Promise<NetRefusal | null> {
  const idle = client.isOwner ? [] : idleRuns(rooms);
  const isTheirs = ({ roster }: SaveHeader) =>
    roster.members.some(({ address }) => address === client.address);
  const own = client.isLocal ? [] : idle.filter(isTheirs);
  if (own.length >= LIMITS.savedRunsPerVisitor && !(await removeUntouched(rooms, own)))
    return { code: 'tooManyOwnSaves', values: { limit: LIMITS.savedRunsPerVisitor } };
  if (rooms.saves.size >= LIMITS.savedRuns && !(await removeUntouched(rooms, idle)))
    return { code: 'tooManySaves', values: { limit: LIMITS.savedRuns } };
  return null;
}

/** Those that nobody is in, the oldest first. */
function idleRuns({ saves, loaded }: Rooms): SaveHeader[] {
  return [...saves]
    .flatMap(([code, { header }]) => (header && (loaded.get(code)?.isEmpty ?? true) ? [header] : []))
    .sort((a, b) => a.summary.savedAt - b.summary.savedAt);
}

async function removeUntouched(rooms: Rooms, headers: SaveHeader[]): Promise<boolean> {
  for (const { roster, summary } of headers) {
    if (!isUntouched(roster, summary.round)) continue;
    // After a crash the journal may hold commands that the snapshot lacks, so the run is loaded to be sure.
    const room = await rooms.load(roster.code);
    if (room instanceof Room && isUntouched(room.roster, room.round) && !(await rooms.remove(roster.code)))
      return true;
  }
  return false;
}

/** A run that the owner played from this folder is never a visitor's to displace. */
function isUntouched({ members }: Roster, round: number): boolean {
  return round <= 1 && members.every(({ isOwner, ledger }) => !isOwner && !hasActed(ledger));
}
