/** The ways into a room, and who may take each. */
import { objectionToOptions } from '../../../sim/api/options.ts';
import type { HostRequest } from '../../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import type { Answer } from '../../../sim/validation/refusal.ts';
import { objectionToSignatures } from '../../../sim/workshop/signature.ts';
import { admit, join, rejoin } from '../room/membership.ts';
import { makeRoomForSave, refusalOfAnotherRoom } from '../room/quotas.ts';
import { Room } from '../room/room.ts';
import type { Rooms } from '../room/rooms.ts';
import { enrol, holderOf, seatBot, type Member } from '../room/roster.ts';
import type { Page } from './page.ts';

type Asked<Type> = Extract<HostRequest, { type: Type }>;
type Entrance = Asked<'startSolo' | 'openRoom' | 'join' | 'rejoin' | 'continue'>;

const OWNER_ONLY: NetRefusal = { code: 'ownerOnly' };
const SEAT_LOST: NetRefusal = { code: 'seatLost' };

export async function enterRoom(rooms: Rooms, page: Page, request: Entrance): Promise<Answer> {
  const wanted = request.type === 'rejoin' ? request.ticket : request;
  const refusal = refusalOfAnotherRoom(rooms, page, 'code' in wanted ? wanted.code : undefined);
  if (refusal) return refusal;
  switch (request.type) {
    case 'startSolo':
    case 'openRoom':
      return page.mayOpenRooms ? found(rooms, page, request) : OWNER_ONLY;
    case 'join':
      return joinOpenRoom(rooms, page, request);
    case 'rejoin':
      return returnTo(rooms, page, request.ticket.code, holderOf([request.ticket]));
    case 'continue':
      return page.isOwner ? continueRun(rooms, page, request) : OWNER_ONLY;
  }
}

function within(room: Room | NetRefusal, act: (room: Room) => Answer): Answer {
  return room instanceof Room ? room.guarded(() => act(room), { code: 'hostFault' }) : room;
}

async function found(rooms: Rooms, page: Page, request: Asked<'startSolo' | 'openRoom'>): Promise<Answer> {
  const signatures = request.type === 'startSolo' ? request.signatures : undefined;
  const objection =
    objectionToOptions(rooms.ruleset, request.options) ??
    objectionToSignatures(rooms.ruleset, signatures ?? []) ??
    (await makeRoomForSave(rooms, page));
  if (objection) return objection;
  return within(await rooms.create(request.type === 'openRoom', request.options), (room) => {
    const member = enrol(room.roster, request.name, page, 0);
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
  const hasTicket = holderOf(request.tickets ?? []);
  const offered = rooms.shared.filter(({ isEmpty, roster }) => !isEmpty || roster.members.some(hasTicket));
  const codes = request.code ? [request.code] : offered.map(({ roster }) => roster.code);
  const [code] = codes;
  if (code === undefined) return { code: 'noOpenRoom' };
  if (codes.length > 1) return { code: 'whichRoom', values: { codes: codes.join(', ') } };
  const roster = rooms.rosterOf(code);
  const room = rooms.loaded.get(code);
  if (roster?.shared && roster.members.some(hasTicket)) return returnTo(rooms, page, code, hasTicket);
  if (!roster?.shared || !(room || page.mayOpenRooms)) return { code: 'noSuchRoom', values: { code } };
  // The owner needs no ticket to get their place back.
  const isAbsentOwner = (member: Member) =>
    page.isOwner && member.isOwner && !room?.attendance.feeds.has(member);
  if (roster.members.some(isAbsentOwner)) return returnTo(rooms, page, code, isAbsentOwner);
  return within(await rooms.wake(code), (woken) => join(woken, page, request));
}

/** An owner who left the lobby before the run began has no place in it, and comes in to watch. */
async function continueRun(rooms: Rooms, page: Page, { code, name }: Asked<'continue'>): Promise<Answer> {
  const isOwner = (member: Member) => member.isOwner;
  if (rooms.rosterOf(code)?.members.some(isOwner) || !name) return returnTo(rooms, page, code, isOwner);
  return within(await rooms.wake(code), (room) => join(room, page, { name }));
}

/** On a player's own computer, only that player brings a saved run back. */
async function returnTo(
  rooms: Rooms,
  page: Page,
  code: string,
  isThem: (member: Member) => boolean,
): Promise<Answer> {
  const known = rooms.rosterOf(code)?.members.find(isThem);
  if (!known) return SEAT_LOST;
  if (!(rooms.loaded.has(code) || page.mayOpenRooms || known.isOwner)) return { code: 'notResumed' };
  return within(await rooms.wake(code), (room) => {
    const member = room.roster.members.find(isThem);
    if (member) rejoin(room, member, page);
    return member ? null : SEAT_LOST;
  });
}
