/** Lets sockets in, holds them to the limits, and hands them the notices that are theirs. */
import { RateLimiter } from 'limiter';
import { check } from '../../../sim/validation/check.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { handshakeSchema, objectionToSize } from '../../../sim/protocol/messages.ts';
import type { NetRefusal, Notice } from '../../../sim/validation/netRefusal.ts';
import { VERSION, versionMismatch } from '../../../sim/protocol/version.ts';
import type { Answer } from '../../../sim/validation/refusal.ts';
import type { Budget } from './budget.ts';
import { answerMessage, dropFromRoom, type HostContext } from './requests.ts';
import { clientOn, type ClientSocket, type SocketClient } from './socketClient.ts';

/** What a waiting request takes in memory besides its text. */
const REQUEST_BYTES = 1000;
const MOST_UNDELIVERED = 200;

export class ConnectionHandler {
  readonly clients = new Set<SocketClient>();
  /** A room that the next client with this start's owner token goes straight into. */
  landIn: string | null = null;
  /** A tab with another owner token is left over from an earlier start, and nobody may be looking at it. */
  ownerToken: string | null = null;
  /** What is still wrong, for each page of the owner's that connects. */
  standingNotice: Notice | null = null;
  private undelivered: { notice: Notice; code: string | null; heardByOldTokens: Set<unknown> }[] = [];

  constructor(
    private readonly context: HostContext,
    private readonly isDedicated: boolean,
  ) {}

  /** The owner is let in even when guests have used up the sockets. */
  refusalOf(socket: ClientSocket, isOwner: boolean): NetRefusal | null {
    const handshake = check(handshakeSchema, socket.handshake.auth, 'badRequest');
    if (!handshake.ok) return handshake.refusal;
    if (this.clients.size >= LIMITS.sockets && !isOwner)
      return { code: 'tooManySockets', values: { limit: LIMITS.sockets } };
    return versionMismatch(VERSION, handshake.data.version);
  }

  accept(socket: ClientSocket, isOwner: boolean, budget: Budget): void {
    const mayOpenRooms = isOwner || this.isDedicated;
    const client = clientOn(socket, budget, { isOwner, mayOpenRooms });
    const allowance = new RateLimiter({ tokensPerInterval: LIMITS.requestsPerSecond, interval: 'second' });
    this.clients.add(client);

    socket.onAny((event: unknown, ...args: unknown[]) => {
      const reply = args.at(-1);
      const answering = allowance.tryRemoveTokens(1)
        ? this.answerInTurn(client, event === 'request' ? args[0] : null)
        : Promise.resolve({ code: 'tooFast', values: { limit: LIMITS.requestsPerSecond } });
      if (isReply(reply)) void answering.then(reply);
    });
    socket.on('disconnect', () => {
      this.clients.delete(client);
      this.context.browsing.remove(client);
      dropFromRoom(client);
    });

    const lands = isOwner && !this.isOldTab(client);
    socket.emit('greeting', { isOwner, mayOpenRooms, landIn: lands ? this.landIn : null });
    if (lands) this.landIn = null;
    if (isOwner && this.standingNotice) client.send('notice', this.standingNotice);
    this.deliver([client]);
  }

  /** A notice waits for the owner, or for a member of the room that it is about. */
  post(notice: Notice, code: string | null): void {
    this.undelivered.push({ notice, code, heardByOldTokens: new Set() });
    this.deliver([...this.clients]);
    this.undelivered = this.undelivered.slice(-MOST_UNDELIVERED);
  }

  /** Unlike `post`, it waits for nobody. */
  tellOwner(notice: Notice): void {
    for (const client of this.clients) if (client.isOwner) client.send('notice', notice);
  }

  private async answerInTurn(client: SocketClient, message: unknown): Promise<Answer> {
    const { budget, socket } = client;
    if (budget.isFull) return { code: 'stillAnswering' };
    const stopMeter = budget.startMeter();
    const objection = objectionToSize(message);
    const bytes = objection ? 0 : REQUEST_BYTES + JSON.stringify([message]).length;
    stopMeter();
    if (objection) return objection;

    budget.hold(bytes);
    try {
      return await budget.run<Answer>(() =>
        socket.connected ? answerMessage(this.context, client, message) : { code: 'offline' },
      );
    } finally {
      budget.hold(-bytes);
      this.deliver([client]);
    }
  }

  /** An old tab hears a notice once, and the notice goes on waiting. */
  private deliver(clients: SocketClient[]): void {
    this.undelivered = this.undelivered.filter(({ notice, code, heardByOldTokens }) => {
      const hearers = clients.filter(
        (client) =>
          client.socket.connected &&
          (client.isOwner || code === client.place?.room.roster.code) &&
          !heardByOldTokens.has(tokenOf(client)),
      );
      for (const client of hearers) {
        client.send('notice', notice);
        if (this.isOldTab(client)) heardByOldTokens.add(tokenOf(client));
      }
      return hearers.every((client) => this.isOldTab(client));
    });
  }

  private isOldTab(client: SocketClient): boolean {
    return client.isOwner && tokenOf(client) !== this.ownerToken;
  }
}

function tokenOf({ socket }: SocketClient): unknown {
  return socket.handshake.auth.owner;
}

function isReply(value: unknown): value is (answer: Answer) => void {
  return typeof value === 'function';
}
