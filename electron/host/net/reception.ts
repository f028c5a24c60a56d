/** Lets sockets in, holds them to the limits, and hands them the notices that are theirs. */
import { RateLimiter } from 'limiter';
import { check } from '../../../sim/protocol/checking.ts';
import { LIMITS } from '../../../sim/protocol/limits.ts';
import { handshakeSchema, type Answer } from '../../../sim/protocol/messages.ts';
import type { NetRefusal, Notice } from '../../../sim/protocol/netRefusal.ts';
import { VERSION, versionMismatch } from '../../../sim/protocol/version.ts';
import { plainAddress } from './addresses.ts';
import type { Page, PageSocket } from './page.ts';
import { answerMessage, dropFromRoom, type Premises } from './requests.ts';

export class Reception {
  readonly pages = new Set<Page>();
  /** A room that the owner's next page goes straight into. */
  landIn: string | null = null;
  private undelivered: { notice: Notice; code: string | null }[] = [];

  constructor(
    private readonly premises: Premises,
    private readonly isDedicated: boolean,
  ) {}

  /** The owner is let in even when guests have used up the sockets. */
  refusalOf(socket: PageSocket, isOwner: boolean): NetRefusal | null {
    const handshake = check(handshakeSchema, socket.handshake.auth, 'badRequest');
    if (!handshake.ok) return handshake.refusal;
    if (this.pages.size >= LIMITS.sockets && !isOwner)
      return { code: 'tooManySockets', values: { limit: LIMITS.sockets } };
    return versionMismatch(VERSION, handshake.data.version);
  }

  welcome(socket: PageSocket, isOwner: boolean): void {
    const mayOpenRooms = isOwner || this.isDedicated;
    const address = plainAddress(socket.handshake.address);
    const page: Page = { socket, isOwner, address, mayOpenRooms, ping: null, place: null };
    const allowance = new RateLimiter({ tokensPerInterval: LIMITS.requestsPerSecond, interval: 'second' });
    this.pages.add(page);
    measurePing(page);

    socket.onAny((event: unknown, ...args: unknown[]) => {
      const reply = args.at(-1);
      const answering = allowance.tryRemoveTokens(1)
        ? answerMessage(this.premises, page, event === 'request' ? args[0] : null).finally(() =>
            this.deliver(page),
          )
        : Promise.resolve({ code: 'tooFast', values: { limit: LIMITS.requestsPerSecond } });
      if (isReply(reply)) void answering.then(reply);
    });
    socket.on('disconnect', () => {
      this.pages.delete(page);
      this.premises.browsing.remove(page);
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
      const isFor = socket.connected && (isOwner || code === place?.room.roster.code);
      if (isFor) socket.emit('notice', notice);
      return !isFor;
    });
  }
}

function isReply(value: unknown): value is (answer: Answer) => void {
  return typeof value === 'function';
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
