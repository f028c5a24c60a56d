/** Lets sockets in, holds them to the limits, and hands them the notices that are theirs. */
import { RateLimiter } from 'limiter';
import { check } from '../../../sim/validation/check.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { handshakeSchema, objectionToSize } from '../../../sim/protocol/messages.ts';
import type { NetRefusal, Notice } from '../../../sim/validation/netRefusal.ts';
import { VERSION, versionMismatch } from '../../../sim/protocol/version.ts';
import type { Answer } from '../../../sim/validation/refusal.ts';
import { plainAddress } from './addresses.ts';
import type { Budget } from './budget.ts';
import type { Page, PageSocket } from './page.ts';
import { answerMessage, dropFromRoom, type Premises } from './requests.ts';

/** What a waiting request takes in memory besides its text. */
const REQUEST_BYTES = 1000;
const MOST_UNDELIVERED = 200;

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

  welcome(socket: PageSocket, isOwner: boolean, budget: Budget): void {
    const mayOpenRooms = isOwner || this.isDedicated;
    const address = plainAddress(socket.handshake.address);
    const page: Page = { socket, isOwner, address, budget, mayOpenRooms, ping: null, place: null };
    const allowance = new RateLimiter({ tokensPerInterval: LIMITS.requestsPerSecond, interval: 'second' });
    this.pages.add(page);
    measurePing(page);

    socket.onAny((event: unknown, ...args: unknown[]) => {
      const reply = args.at(-1);
      const answering = allowance.tryRemoveTokens(1)
        ? this.answerInTurn(page, event === 'request' ? args[0] : null)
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
    this.undelivered = this.undelivered.slice(-MOST_UNDELIVERED);
  }

  private async answerInTurn(page: Page, message: unknown): Promise<Answer> {
    const { budget, socket } = page;
    if (budget.isFull) return { code: 'stillAnswering' };
    const stopMeter = budget.startMeter();
    const objection = objectionToSize(message);
    const bytes = objection ? 0 : REQUEST_BYTES + JSON.stringify([message]).length;
    stopMeter();
    if (objection) return objection;

    budget.hold(bytes);
    try {
      return await budget.run<Answer>(() =>
        socket.connected ? answerMessage(this.premises, page, message) : { code: 'offline' },
      );
    } finally {
      budget.hold(-bytes);
      this.deliver(page);
    }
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
