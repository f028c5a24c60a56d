/** How this page stands with its host. `renderer/net` writes it; everything else reads it. */
import { create } from 'zustand';
import type { DebugFigures } from '../../sim/protocol/messages.ts';
import type { Refusal } from '../../sim/protocol/refusal.ts';
import type { SaveSummary } from '../../sim/protocol/room.ts';

interface ConnectionState {
  /** `connecting` lasts until a reloaded page is back in its seat. `refused` is final, and `refusal` says why. */
  status: 'connecting' | 'online' | 'reconnecting' | 'refused';
  refusal: Refusal<string> | null;
  /** This page is the app's own window. */
  isOwner: boolean;
  /** False for a guest on a friend's host, who can only join. */
  mayOpenRooms: boolean;
  /** The runs that can be continued, the newest first. */
  saves: SaveSummary[];
  /** What the player was told without asking, a failed rejoin included. Each stays until it is dismissed. */
  notices: (Refusal<string> & { id: number })[];
  /** The round trip to the room's host, in milliseconds. */
  ping: number | null;
  /** Both are measured only while the debug figures are asked for. */
  bytesPerSecond: number;
  debug: DebugFigures | null;
}

export const useConnection = create<ConnectionState>(() => ({
  status: 'connecting',
  refusal: null,
  isOwner: false,
  mayOpenRooms: false,
  saves: [],
  notices: [],
  ping: null,
  bytesPerSecond: 0,
  debug: null,
}));

let noticesPosted = 0;

export function postNotice(notice: Refusal<string>): void {
  useConnection.setState(({ notices }) => ({ notices: [...notices, { ...notice, id: ++noticesPosted }] }));
}

export function dismissNotice(id: number): void {
  useConnection.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}
