/** The room that this page is in, and the rooms that it could join. `renderer/net` writes it. */
import { create } from 'zustand';
import type { FoundRoom, RoomView, ChatLine } from '../../sim/protocol/room.ts';

interface RoomState {
  room: RoomView | null;
  /** Chat, emotes, pings, comings and goings; the oldest first. */
  talk: ChatLine[];
  /** The line that has just arrived, to show as a bubble or a marker. Lines from before joining never are. */
  heard: ChatLine | null;
  /** Filled while the page browses. */
  found: FoundRoom[];
  /** The code in the link by which this page was opened, until it has joined a room. */
  invitation: string | null;
}

export const useRoom = create<RoomState>(() => ({
  room: null,
  talk: [],
  heard: null,
  found: [],
  invitation: null,
}));
