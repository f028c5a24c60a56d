/** The ways into a room, and who may take each. */
import type { Answer, HostRequest } from '../../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../../sim/protocol/netRefusal.ts';
import type { SaveSummary, Ticket } from '../../../sim/protocol/room.ts';
import { objectionToSignatures } from '../../../sim/workshop/signature.ts';
import { admit, join, rejoin } from '../room/membership.ts';
import { Room } from '../room/room.ts';
import type { Rooms } from '../room/rooms.ts';
import { enrol, seatBot, type Member, type Roster } from '../room/roster.ts';
import type { Page } from './page.ts';

type Asked<Type> = Extract<HostRequest, { type: Type }>;
type Entrance = Asked<'startSolo' | 'openRoom' | 'join' | 'rejoin' | 'continue'>;

const OWNER_ONLY: NetRefusal = { code: 'ownerOnly' };
const SEAT_LOST: NetRefusal = { code: 'seatLost' };

export async function enterRoom(rooms: Rooms, page: Page, request: Entrance): Promise<Answer> {
  switch (request.type) {
    case 'startSolo':
    case 'openRoom':
      return page.mayOpenRooms ? found(rooms, page, request) : OWNER_ONLY;
    case 'join':
      return joinOpenRoom(rooms, page, request);
    case 'rejoin':
      return returnTo(rooms, page, request.ticket.code, holderOf([request.ticket]));
    case 'continue':
      return page.isOwner ? returnTo(rooms, page, request.code, ({ isOwner }) => isOwner) : OWNER_ONLY;
  }
}

function within(room: Room | NetRefusal, act: (room: Room) => Answer): Answer {
  return room instanceof Room ? room.guarded(() => act(room), { code: 'hostFault' }) : room;
}

function holderOf(tickets: Ticket[]): (member: Member) => boolean {
  return (member) => tickets.some(({ token }) => token === member.token);
}

function rosterOf(rooms: Rooms, code: string): Roster | undefined {
  return rooms.loaded.get(code)?.roster ?? rooms.saves.get(code)?.cover?.roster;
}

async function found(rooms: Rooms, page: Page, request: Asked<'startSolo' | 'openRoom'>): Promise<Answer> {
  const signatures = request.type === 'startSolo' ? request.signatures : undefined;
  const objection = objectionToSignatures(signatures ?? []);
  if (objection) return objection;
  return within(await rooms.create(request.type === 'openRoom', request.options), (room) => {
    const member = enrol(room.roster, request.name, page.isOwner, 0);
    if (request.type === 'startSolo') {
      member.signatures = signatures;
      const bots = request.options.mode === 'skirmish' ? 1 : request.bots;
      for (let seat = 1; seat <= bots; seat++) seatBot(room.roster, seat);
      room.start();
    }
    admit(room, member, page);
    return null;
  });
}

async function joinOpenRoom(rooms: Rooms, page: Page, request: Asked<'join'>): Promise<Answer> {
  const codes = request.code ? [request.code] : rooms.shared.map(({ roster }) => roster.code);
  const [code] = codes;
  if (code === undefined) return { code: 'noOpenRoom' };
  if (codes.length > 1) return { code: 'whichRoom', values: { codes: codes.join(', ') } };
  const isOpen = rosterOf(rooms, code)?.shared && (rooms.loaded.has(code) || page.mayOpenRooms);
  if (!isOpen) return { code: 'noSuchRoom', values: { code } };
  const isThem = holderOf(request.tickets ?? []);
  if (rosterOf(rooms, code)?.members.some(isThem)) return returnTo(rooms, page, code, isThem);
  return within(await rooms.wake(code), (room) => join(room, page, request));
}

/** On a player's own computer, only that player brings a saved run back. */
async function returnTo(
  rooms: Rooms,
  page: Page,
  code: string,
  isThem: (member: Member) => boolean,
): Promise<Answer> {
  const known = rosterOf(rooms, code)?.members.find(isThem);
  if (!known || !(rooms.loaded.has(code) || page.mayOpenRooms || known.isOwner)) return SEAT_LOST;
  return within(await rooms.wake(code), (room) => {
    const member = room.roster.members.find(isThem);
    if (member) rejoin(room, member, page);
    return member ? null : SEAT_LOST;
  });
}

export function savesFor(rooms: Rooms, page: Page, tickets: Ticket[]): SaveSummary[] {
  return [...rooms.saves.values()]
    .flatMap(({ cover }) =>
      cover && (page.isOwner || cover.roster.members.some(holderOf(tickets))) ? [cover.summary] : [],
    )
    .sort((a, b) => b.savedAt - a.savedAt);
}
