import type { Socket } from 'socket.io';
import type { HostEvents } from '../../../sim/protocol/messages.ts';
import type { Feed } from '../room/feed.ts';
import type { Room } from '../room/room.ts';
import type { Member } from '../room/roster.ts';
import type { Budget } from './budget.ts';

/** Nothing that a page sends is taken on trust, so its events have no types. */
export type PageSocket = Socket<Record<string, (...args: unknown[]) => void>, HostEvents>;

export interface Place {
  room: Room;
  member: Member;
  feed: Feed;
}

/** One connected window or browser tab. */
export interface Page {
  readonly socket: PageSocket;
  readonly isOwner: boolean;
  /** The peer's IP address. IPv4 is in its dotted form, on a dual-stack port too. */
  readonly address: string;
  readonly budget: Budget;
  /** The owner may, and on a dedicated host anyone. */
  readonly mayOpenRooms: boolean;
  /** The last heartbeat's round trip, in milliseconds. */
  ping: number | null;
  place: Place | null;
}
