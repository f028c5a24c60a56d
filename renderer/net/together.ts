/** What the screens may ask for to play with others: finding, opening and joining rooms, the lobby and chat. */
import type { RoomOptions } from '../../sim/api/options.ts';
import type { LeaderRequest } from '../../sim/protocol/messages.ts';
import type { Emote, PingTarget } from '../../sim/protocol/room.ts';
import type { Answer } from '../../sim/validation/refusal.ts';
import type { SignatureMachine } from '../../sim/workshop/signature.ts';
import { oneAtATime } from '../oneAtATime.ts';
import { useRoom } from '../store/room.ts';
import { readAddress, type Address } from './address.ts';
import { askHome, askRoom, enter, wanted } from './links.ts';
import { ticketsAt } from './tickets.ts';

export const FIRST_OPTIONS: RoomOptions = {
  mode: 'expedition',
  difficulty: 'normal',
  length: 'short',
  timers: true,
  seed: '',
};

export const hostRoom = oneAtATime((name: string, options?: Partial<RoomOptions>) =>
  enter(null, { type: 'openRoom', name, options: { ...FIRST_OPTIONS, ...options } }),
);

/** Keeps the room store's `found` up to date until the returned function is called. */
export function browseRooms(): () => void {
  const ask = (on: boolean) => {
    wanted.browsing = on;
    void askHome({ type: 'browse', on });
  };
  ask(true);
  return () => ask(false);
}

export interface Joining {
  name: string;
  passcode?: string;
  spectate?: boolean;
}

/** `where` is a found room, or whatever the player typed or pasted. One who has a place there gets it back. */
export async function joinRoom(where: Address | string, joining: Joining): Promise<Answer> {
  const address = typeof where === 'string' ? locate(where) : where;
  if (typeof address === 'string') return { code: 'badAddress', values: { address } };
  const origin = address.origin === location.origin ? null : address.origin;
  const tickets = await ticketsAt(origin);
  return enter(origin, { type: 'join', code: address.code ?? undefined, tickets, ...joining });
}

/** A bare code is looked for among the rooms that were found. What cannot be read is given back. */
function locate(typed: string): Address | string {
  const address = readAddress(typed);
  if (address?.origin !== null) return address ?? typed;
  return useRoom.getState().found.find(({ code }) => code === address.code) ?? address;
}

/** Null stands up to spectate. */
export const sit = (seat: number | null) => askRoom({ type: 'sit', seat });
export const setLobbyReady = (ready: boolean) => askRoom({ type: 'lobbyReady', ready });
export const rename = (name: string) => askRoom({ type: 'rename', name });
export const bring = (signatures: SignatureMachine[]) => askRoom({ type: 'bring', signatures });
export const lead = (order: LeaderRequest) => askRoom({ type: 'lead', order });

export const chat = (text: string) => askRoom({ type: 'chat', text });
export const emote = (emote: Emote) => askRoom({ type: 'emote', emote });
export const ping = (target: PingTarget) => askRoom({ type: 'ping', target });
export const askForHelp = (on: boolean) => askRoom({ type: 'needHelp', on });
