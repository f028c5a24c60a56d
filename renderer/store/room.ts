/** The room that this page is in, and the rooms that it could join. */
import { create } from 'zustand';
import type { FoundRoom, RoomView, ChatLine } from '../../sim/protocol/room.ts';
import { readOnly } from './readOnly.ts';

interface RoomState {
  room: RoomView | null;
  /** Chat, emotes, pings, comings and goings; the oldest first. */
  chat: ChatLine[];
  /** The line that has just arrived, to show as a bubble or a marker. Lines from before joining never are. */
  heard: ChatLine | null;
  /** Filled while the page browses. */
  found: FoundRoom[];
  /** The code in the link by which this page was opened, until it has joined a room. */
  invitation: string | null;
}

const store = create<RoomState>(() => ({
  room: null,
  chat: [],
  heard: null,
  found: [],
  invitation: null,
}));

export const useRoom = readOnly(store);

const CHAT_LINES_KEPT = 200;

export function showRoom(room: RoomView | null): void {
  if (room !== store.getState().room) store.setState({ room });
}

/** For entering or leaving a room. */
export function resetChat(chat: ChatLine[]): void {
  store.setState({ chat, heard: null });
}

export function addChatLine(heard: ChatLine): void {
  store.setState(({ chat }) => ({ chat: [...chat, heard].slice(-CHAT_LINES_KEPT), heard }));
}

export function showFoundRooms(found: FoundRoom[]): void {
  store.setState({ found });
}

export function setInvitation(invitation: string | null): void {
  store.setState({ invitation });
}
