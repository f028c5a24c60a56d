/** Reads a client's message, and routes it to the host or to the client's room. */
import { check } from '../../../sim/validation/check.ts';
import { requestSchema, type Request, type RoomRequest } from '../../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { tokenHashOf } from '../../../sim/protocol/tokenHash.ts';
import type { Answer } from '../../../sim/validation/refusal.ts';
import { logFault, type Log } from '../log.ts';
import { enterRoom } from '../room/joining.ts';
import { answerMember } from '../room/memberRequests.ts';
import { drop } from '../room/membership.ts';
import type { Rooms } from '../room/rooms.ts';
import { deleteSave, savesFor, undeleteSave } from '../room/saveRequests.ts';
import type { Browsing } from './browsing.ts';
import { sendPreview, sendReplay, sendRuleset } from './downloads.ts';
import type { SocketClient } from './socketClient.ts';

/** What a request can reach. */
export interface HostContext {
  rooms: Rooms;
  browsing: Browsing;
  log: Log;
}

const HOST_FAULT: NetRefusal = { code: 'hostFault' };

/** The message is within the limit of size. */
export async function answerMessage(
  context: HostContext,
  client: SocketClient,
  message: unknown,
): Promise<Answer> {
  const request = check(requestSchema, message, 'badRequest');
  if (!request.ok) return request.refusal;
  return route(context, client, request.data).catch((error: unknown) => {
    logFault(context.log, `A ${request.data.type} request failed`, error);
    return HOST_FAULT;
  });
}

async function route(
  { rooms, browsing }: HostContext,
  client: SocketClient,
  request: Request,
): Promise<Answer> {
  switch (request.type) {
    case 'startSolo':
    case 'openRoom':
    case 'join':
    case 'rejoin':
    case 'continue': {
      const refusal = await rooms.queue.add(() => enterRoom(rooms, client, request));
      rooms.awards.deliver(client, tokensShownBy(client, request).map(tokenHashOf));
      if (client.socket.disconnected) dropFromRoom(client);
      await client.place?.room.save.settled();
      return refusal;
    }
    case 'listSaves':
      client.socket.emit('saves', savesFor(rooms, client, request.tokenHashes));
      rooms.awards.deliver(client, request.tokenHashes);
      return null;
    case 'deleteSave':
      return rooms.queue.add(() => deleteSave(rooms, client, request));
    case 'undeleteSave':
      return rooms.queue.add(() => undeleteSave(rooms, client, request));
    case 'browse':
      if (request.on) browsing.add(client);
      else browsing.remove(client);
      return null;
    case 'replay':
      return sendReplay(client);
    case 'ruleset':
      return sendRuleset(client, request.id);
    case 'preview':
      return sendPreview(client, rooms.packs, request.packs);
    default:
      return askRoom(client, request);
  }
}

/** A ticket to a room that has gone still shows whose its results are. */
function tokensShownBy({ place }: SocketClient, request: Request): { token: string }[] {
  const own = place ? [place.member] : [];
  if (request.type === 'rejoin') return [...own, request.ticket];
  return request.type === 'join' ? [...own, ...(request.tickets ?? [])] : own;
}

/** The client sees the result at once, and is answered when that is on disk. */
async function askRoom(client: SocketClient, request: RoomRequest): Promise<Answer> {
  const { place } = client;
  if (!place) return { code: 'notInRoom' };
  const { room, member, feed } = place;
  const answer = room.guarded(() => {
    const refusal = answerMember(place, request);
    room.syncSaveAndBots();
    if (client.place) room.sendState(member, feed);
    return refusal;
  }, HOST_FAULT);
  await room.save.settled();
  return answer;
}

export function dropFromRoom({ place }: SocketClient): void {
  place?.room.guarded(() => drop(place.room, place.member), undefined);
}
