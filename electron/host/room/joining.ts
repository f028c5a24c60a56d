/** The ways into a room, and who may take each. */
import { objectionToOptions, objectionToSeats } from '../../../sim/api/options.ts';
import { objectionToDrawn } from '../../../sim/checks/trials.ts';
import type { HostRequest } from '../../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import type { Answer } from '../../../sim/validation/refusal.ts';
import { objectionToSignatures } from '../../../sim/workshop/signature.ts';
import { addMember, holderOf, seatBot, type Member } from '../run/roster.ts';
import type { Client } from './client.ts';
import { admit, join, rejoin } from './membership.ts';
import { freeSaveSlot, refusalOfAnotherRoom } from './quotas.ts';
import { Room } from './room.ts';
import { packsAskedFor } from './roomPacks.ts';
import type { Rooms } from './rooms.ts';

type Asked<Type> = Extract<HostRequest, { type: Type }>;
type JoinRequest = Asked<'startSolo' | 'openRoom' | 'join' | 'rejoin' | 'continue'>;

const OWNER_ONLY: NetRefusal = { code: 'ownerOnly' };
const SEAT_LOST: NetRefusal = { code: 'seatLost' };

export async function enterRoom(rooms: Rooms, client: Client, request: JoinRequest): Promise<Answer> {
  const wanted = request.type === 'rejoin' ? request.ticket : request;
  const refusal = refusalOfAnotherRoom(rooms, client, 'code' in wanted ? wanted.code : undefined);
  if (refusal) return refusal;
  switch (request.type) {
    case 'startSolo':
    case 'openRoom':
      return client.mayOpenRooms ? createRoom(rooms, client, request) : OWNER_ONLY;
    case 'join':
      return joinOpenRoom(rooms, client, request);
    case 'rejoin':
      return returnTo(rooms, client, request.ticket.code, holderOf([request.ticket]));
    case 'continue':
      return client.isOwner ? continueRun(rooms, client, request) : OWNER_ONLY;
  }
}

function within(room: Room | NetRefusal, act: (room: Room) => Answer): Answer {
  return room instanceof Room ? room.guarded(() => act(room), { code: 'hostFault' }) : room;
}

async function createRoom(
  rooms: Rooms,
  client: Client,
  request: Asked<'startSolo' | 'openRoom'>,
): Promise<Answer> {
  const reading = rooms.packs.rulesetWith(packsAskedFor(request.options, rooms.packs.onByDefault));
  if (!reading.ok) return reading.refusal;
  const ruleset = reading.data;
  const brought = request.type === 'startSolo' ? request.signatures : undefined;
  // The page may not know yet what the packs make of its machines.
  const signatures = brought?.filter(
    (machine) => ruleset.packs.length === 0 || !objectionToSignatures(ruleset, [machine]),
  );
  const objection =
    objectionToOptions(ruleset, request.options) ??
    objectionToDrawn(ruleset, request.options) ??
    (request.type === 'startSolo' ? objectionToSeats(ruleset, request.options, 1 + request.bots) : null) ??
    objectionToSignatures(ruleset, signatures ?? []) ??
    (await freeSaveSlot(rooms, client));
  if (objection) return objection;
  return within(await rooms.create(request.type === 'openRoom', request.options, ruleset), (room) => {
    const member = addMember(room.roster, request.name, client, 0);
    if (request.type === 'startSolo') {
      member.signatures = signatures;
      const bots = request.options.mode === 'skirmish' ? 1 : request.bots;
      for (let seat = 1; seat <= bots; seat++) seatBot(room.roster, seat);
      room.start();
    }
    admit(room, member, client);
    return null;
  });
}

async function joinOpenRoom(rooms: Rooms, client: Client, request: Asked<'join'>): Promise<Answer> {
  const hasTicket = holderOf(request.tickets ?? []);
  const offered = rooms.shared.filter(({ isEmpty, roster }) => !isEmpty || roster.members.some(hasTicket));
  const codes = request.code ? [request.code] : offered.map(({ roster }) => roster.code);
  const [code] = codes;
  if (code === undefined) return { code: 'noOpenRoom' };
  if (codes.length > 1) return { code: 'whichRoom', values: { codes: codes.join(', ') } };
  const roster = rooms.rosterOf(code);
  const room = rooms.loaded.get(code);
  if (roster?.shared && roster.members.some(hasTicket)) return returnTo(rooms, client, code, hasTicket);
  if (!roster?.shared || !(room || client.mayOpenRooms)) return { code: 'noSuchRoom', values: { code } };
  // The owner needs no ticket to get their place back.
  const isAbsentOwner = (member: Member) =>
    client.isOwner && member.isOwner && !room?.attendance.feeds.has(member);
  if (roster.members.some(isAbsentOwner)) return returnTo(rooms, client, code, isAbsentOwner);
  return within(await rooms.load(code), (loaded) => join(loaded, client, request));
}

/** An owner who left the lobby before the run began has no place in it, and comes in to watch. */
async function continueRun(rooms: Rooms, client: Client, { code, name }: Asked<'continue'>): Promise<Answer> {
  const isOwner = (member: Member) => member.isOwner;
  if (rooms.rosterOf(code)?.members.some(isOwner) || !name) return returnTo(rooms, client, code, isOwner);
  return within(await rooms.load(code), (room) => join(room, client, { name }));
}

/** On a player's own computer, only that player brings a saved run back. */
async function returnTo(
  rooms: Rooms,
  client: Client,
  code: string,
  isThem: (member: Member) => boolean,
): Promise<Answer> {
  const known = rooms.rosterOf(code)?.members.find(isThem);
  if (!known) return SEAT_LOST;
  if (!(rooms.loaded.has(code) || client.mayOpenRooms || known.isOwner)) return { code: 'notResumed' };
  return within(await rooms.load(code), (room) => {
    const member = room.roster.members.find(isThem);
    if (member) rejoin(room, member, client);
    return member ? null : SEAT_LOST;
  });
}
