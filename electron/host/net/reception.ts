/** Lets sockets in, holds their messages to the limits, and routes each request to the host or to its room. */
import { RateLimiter } from 'limiter';
import { LIMITS } from '../../../sim/protocol/limits.ts';
import {
  handshakeSchema,
  requestSchema,
  type Answer,
  type Request,
  type RoomRequest,
} from '../../../sim/protocol/messages.ts';
import type { NetRefusal, Notice } from '../../../sim/protocol/netRefusal.ts';
import { refusalOf } from '../../../sim/protocol/typedText.ts';
import { VERSION, versionMismatch } from '../../../sim/protocol/version.ts';
import { logFault, type Log } from '../log.ts';
import { answerMember } from '../room/memberRequests.ts';
import { drop } from '../room/membership.ts';
import type { Rooms } from '../room/rooms.ts';
import type { Browsing } from './browsing.ts';
import { enterRoom, savesFor } from './entrances.ts';
import type { Page, PageSocket } from './page.ts';

const HOST_FAULT: NetRefusal = { code: 'hostFault' };

export class Reception {
  readonly pages = new Set<Page>();
  /** A room that the owner's next page goes straight into. */
  landIn: string | null = null;
  private undelivered: { notice: Notice; code: string | null }[] = [];

  constructor(
    private readonly rooms: Rooms,
    private readonly browsing: Browsing,
    private readonly isDedicated: boolean,
    private readonly log: Log,
  ) {}

  /** The owner is let in even when guests have used up the sockets. */
  refusalOf(socket: PageSocket, isOwner: boolean): NetRefusal | null {
    const handshake = handshakeSchema.safeParse(socket.handshake.auth);
    if (!handshake.success) return refusalOf(handshake.error);
    if (this.pages.size >= LIMITS.sockets && !isOwner)
      return { code: 'tooManySockets', values: { limit: LIMITS.sockets } };
    return versionMismatch(VERSION, handshake.data.version);
  }

  welcome(socket: PageSocket, isOwner: boolean): void {
    const mayOpenRooms = isOwner || this.isDedicated;
    const page: Page = { socket, isOwner, mayOpenRooms, ping: null, place: null };
    const allowance = new RateLimiter({ tokensPerInterval: LIMITS.requestsPerSecond, interval: 'second' });
    this.pages.add(page);
    measurePing(page);

    socket.onAny((event: unknown, ...args: unknown[]) => {
      const reply = args.at(-1);
      const answering = allowance.tryRemoveTokens(1)
        ? this.receive(page, event === 'request' ? args[0] : null)
        : Promise.resolve({ code: 'tooFast', values: { limit: LIMITS.requestsPerSecond } });
      if (isReply(reply)) void answering.then(reply);
    });
    socket.on('disconnect', () => {
      this.pages.delete(page);
      this.browsing.remove(page);
      dropFromRoom(page);
    });

    socket.emit('greeting', { isOwner, mayOpenRooms, landIn: isOwner ? this.landIn : null });
    if (isOwner) this.landIn = null;
    this.deliver(page);
  }

  /** A notice waits for the owner, or for a member of the room that it is about. */
  post(notice: Notice, code: string | null): void {
    this.undelivered.push({ notice, code });
    for (const page of this.pages) this.deliver(page);
  }

  private deliver({ socket, isOwner, place }: Page): void {
    this.undelivered = this.undelivered.filter(({ notice, code }) => {
      const isFor = isOwner || code === place?.room.roster.code;
      if (isFor) socket.emit('notice', notice);
      return !isFor;
    });
  }

  private async receive(page: Page, message: unknown): Promise<Answer> {
    if (isOversized(message))
      return { code: 'messageTooLarge', values: { limit: LIMITS.messageBytes / 1000 } };
    const request = requestSchema.safeParse(message);
    if (!request.success) return refusalOf(request.error);
    return this.route(page, request.data).catch((error: unknown) => {
      logFault(this.log, `A ${request.data.type} request failed`, error);
      return HOST_FAULT;
    });
  }

  private async route(page: Page, request: Request): Promise<Answer> {
    const { rooms } = this;
    switch (request.type) {
      case 'startSolo':
      case 'openRoom':
      case 'join':
      case 'rejoin':
      case 'continue': {
        const refusal = await rooms.turns.add(() => enterRoom(rooms, page, request));
        if (page.socket.disconnected) dropFromRoom(page);
        else this.deliver(page);
        await page.place?.room.save.settled();
        return refusal;
      }
      case 'listSaves':
        page.socket.emit('saves', savesFor(rooms, page, request.tickets));
        return null;
      case 'deleteSave':
        return page.isOwner ? rooms.turns.add(() => rooms.remove(request.code)) : { code: 'ownerOnly' };
      case 'browse':
        if (request.on) this.browsing.add(page);
        else this.browsing.remove(page);
        return null;
      default:
        return askRoom(page, request);
    }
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

function dropFromRoom({ place }: Page): void {
  place?.room.guarded(() => drop(place.room, place.member), undefined);
}

function isReply(value: unknown): value is (answer: Answer) => void {
  return typeof value === 'function';
}

function isOversized(message: unknown): boolean {
  try {
    return Buffer.byteLength(JSON.stringify(message) ?? '') > LIMITS.messageBytes;
  } catch {
    // It is nested too deeply to measure, and the schema refuses it at the top.
    return false;
  }
}

function measurePing(page: Page): void {
  let sentAt = 0;
  page.socket.conn.on('packetCreate', ({ type }: { type: string }) => {
    if (type === 'ping') sentAt = performance.now();
  });
  page.socket.conn.on('heartbeat', () => {
    page.ping = Math.round(performance.now() - sentAt);
  });
}
