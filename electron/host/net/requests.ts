/** Reads a page's message, and routes it to the host or to the page's room. */
import { check } from '../../../sim/validation/check.ts';
import {
  objectionToSize,
  requestSchema,
  type Request,
  type RoomRequest,
} from '../../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import type { Answer } from '../../../sim/validation/refusal.ts';
import { logFault, type Log } from '../log.ts';
import { answerMember } from '../room/memberRequests.ts';
import { drop } from '../room/membership.ts';
import type { Rooms } from '../room/rooms.ts';
import type { Browsing } from './browsing.ts';
import { enterRoom } from './entrances.ts';
import type { Page } from './page.ts';
import { deleteSave, savesFor, undeleteSave } from './saveRequests.ts';
import { sendReplay } from './sendReplay.ts';

/** What a request can reach. */
export interface Premises {
  rooms: Rooms;
  browsing: Browsing;
  log: Log;
}

const HOST_FAULT: NetRefusal = { code: 'hostFault' };

export async function answerMessage(premises: Premises, page: Page, message: unknown): Promise<Answer> {
  const objection = objectionToSize(message);
  if (objection) return objection;
  const request = check(requestSchema, message, 'badRequest');
  if (!request.ok) return request.refusal;
  return route(premises, page, request.data).catch((error: unknown) => {
    logFault(premises.log, `A ${request.data.type} request failed`, error);
    return HOST_FAULT;
  });
}

async function route({ rooms, browsing }: Premises, page: Page, request: Request): Promise<Answer> {
  switch (request.type) {
    case 'startSolo':
    case 'openRoom':
    case 'join':
    case 'rejoin':
    case 'continue': {
      const refusal = await rooms.turns.add(() => enterRoom(rooms, page, request));
      if (page.socket.disconnected) dropFromRoom(page);
      await page.place?.room.save.settled();
      return refusal;
    }
    case 'listSaves':
      page.socket.emit('saves', savesFor(rooms, page, request.tokenHashes));
      return null;
    case 'deleteSave':
      return rooms.turns.add(() => deleteSave(rooms, page, request));
    case 'undeleteSave':
      return rooms.turns.add(() => undeleteSave(rooms, page, request));
    case 'browse':
      if (request.on) browsing.add(page);
      else browsing.remove(page);
      return null;
    case 'replay':
      return sendReplay(page);
    default:
      return askRoom(page, request);
  }
}

/** The page sees the result at once, and is answered when that is on disk. */
async function askRoom(page: Page, request: RoomRequest): Promise<Answer> {
  const { place } = page;
  if (!place) return { code: 'notInRoom' };
  const { room, member, feed } = place;
  const answer = room.guarded(() => {
    const refusal = answerMember(place, request);
    room.takeStock();
    if (page.place) room.sendSight(member, feed);
    return refusal;
  }, HOST_FAULT);
  await room.save.settled();
  return answer;
}

export function dropFromRoom({ place }: Page): void {
  place?.room.guarded(() => drop(place.room, place.member), undefined);
}
