import type { Member } from '../run/roster.ts';
import type { Connection } from './connection.ts';
import type { Feed } from './feed.ts';
import type { Room } from './room.ts';

export interface Place {
  room: Room;
  member: Member;
  feed: Feed;
}

/** One connected window or browser tab. */
export interface Client extends Connection {
  /** It is on the host's own computer, or behind a proxy there that speaks for many. */
  readonly isLocal: boolean;
  /** The owner may, and on a dedicated host anyone. */
  readonly mayOpenRooms: boolean;
  place: Place | null;
}
