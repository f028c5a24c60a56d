/** Who is who in a room. */
import type { MemberView, RoomView } from '../../../sim/protocol/room.ts';
import { SEAT_COLOURS } from '../../scene/paint/palette.ts';
import { useRoom } from '../../store/room.ts';

/** A spectator has no seat, and no colour of their own. */
export function seatColour(seat: number | null): string {
  return `var(--${seat === null ? 'text-soft' : SEAT_COLOURS[seat]})`;
}

export function memberWithId(room: RoomView, id: number | null): MemberView | undefined {
  return room.members.find((member) => member.id === id);
}

export function leads(room: RoomView | null): boolean {
  return room !== null && room.leader === room.you;
}

export const useLeads = () => useRoom(({ room }) => leads(room));

/** Others can come into this room: it is not a solo run. */
export const useIsShared = () => useRoom(({ room }) => room?.shared ?? false);
