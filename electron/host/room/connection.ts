import type { HostEvents } from '../../../sim/protocol/messages.ts';

/** All that a room knows of the way to a window or a browser tab. */
export interface Connection {
  readonly isOwner: boolean;
  /** The peer's IP address. IPv4 is in its dotted form, on a dual-stack port too. */
  readonly address: string;
  /** The last heartbeat's round trip, in milliseconds. */
  ping: number | null;
  send<Event extends keyof HostEvents>(event: Event, ...args: Parameters<HostEvents[Event]>): void;
}
