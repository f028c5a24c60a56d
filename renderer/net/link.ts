/** One socket to one host. When it drops it takes its seat back, and sends again the commands that got no answer. */
import { io, type Socket } from 'socket.io-client';
import type { Ruleset } from '../../content/ruleset.ts';
import type { Command } from '../../sim/api/commands.ts';
import { clamp } from '../../sim/measures.ts';
import { FrameDecoder } from '../../sim/protocol/frameCodec.ts';
import { EMPTY_CLIENT_STATE, objectionToSize } from '../../sim/protocol/messages.ts';
import type { Download, Handshake, HostEvents, ClientEvents, Request } from '../../sim/protocol/messages.ts';
import type { NetRefusal } from '../../sim/validation/netRefusal.ts';
import { patched } from '../../sim/protocol/patch.ts';
import type { Refusal, Answer } from '../../sim/validation/refusal.ts';
import type { Ticket } from '../../sim/protocol/room.ts';
import { KEY_BYTES, sealAsPage } from '../../sim/protocol/sealing.ts';
import { Queue } from '../../sim/queue.ts';
import { TOO_LARGE } from '../../sim/stored/documents.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import { RulesetGate, type RoomListener } from './rulesetGate.ts';

export interface LinkListener extends RoomListener {
  /** `isUp`, `refusal` or `rulesetPercent` may have changed. */
  changed(): void;
  /** It was put out of its room, or was not let back in. */
  lostRoom(why: Refusal<string>): void;
}

const OFFLINE: NetRefusal = { code: 'offline' };
const CONNECT_TIMEOUT_MS = 8000;
const REJOIN_AGAIN_MS = 1000;
/** More than two of a host's heartbeats. */
const SILENCE_MS = 5000;
/** A ruleset's document is its packed files and a few short fields. */
const LONGEST_RULESET = LIMITS.rulesetBytes + 1000;

export class Link {
  readonly socket: Socket<HostEvents, ClientEvents>;
  state = EMPTY_CLIENT_STATE;
  /** Set it before connecting to go straight back into a room. */
  ticket: Ticket | null = null;
  /** Connected, and back in its room if it had one. */
  isUp = false;
  /** The host has its run saved, and has not continued it. It keeps asking. */
  isAwaitingRun = false;
  /** Why the host will not have it. It has stopped trying. */
  refusal: NetRefusal | null = null;
  bytesReceived = 0;
  /** How much of its room's ruleset has come, while that is being fetched. */
  rulesetPercent: number | null = null;
  /** After a rejoin it starts empty, while `state` holds the last whole one. */
  private patchBase = EMPTY_CLIENT_STATE;
  private decoder = new FrameDecoder();
  private abandonContact: (() => void) | undefined;
  private lastCommand = 0;
  /** By the wall clock, which goes on while a phone sleeps. */
  private heardAt = Date.now();
  private nextRejoin: ReturnType<typeof setTimeout> | undefined;
  private readonly downloads = new Queue();
  private readonly gate: RulesetGate;
  private readonly unanswered = new Map<number, { command: Command; settle: (answer: Answer) => void }>();

  constructor(
    readonly origin: string,
    handshake: Handshake,
    ownRuleset: Ruleset,
    private readonly listener: LinkListener,
  ) {
    this.gate = new RulesetGate(listener, {
      own: ownRuleset,
      download: (id) => this.downloadRuleset(id),
      giveUp: async (why) => {
        await this.request({ type: 'leave' });
        this.loseRoom(why);
      },
    });
    this.socket = io(origin, {
      // It is asked anew for each connection.
      auth: (send) => {
        const secretKey = crypto.getRandomValues(new Uint8Array(KEY_BYTES));
        send({ ...handshake, key: sealAsPage(this.socket.io.engine, secretKey) });
      },
      transports: ['websocket'],
      forceNew: true,
      timeout: CONNECT_TIMEOUT_MS,
      reconnectionDelay: 250,
      reconnectionDelayMax: 2000,
    });
    this.followConnection();
    this.followRoom();
  }

  /** How the first attempt to connect went. */
  firstContact(): Promise<Answer> {
    return new Promise((settle) => {
      this.socket.once('connect', () => settle(null));
      this.socket.once('connect_error', () =>
        settle(this.refusal ?? { code: 'unreachable', values: { address: this.origin } }),
      );
      this.abandonContact = () => settle(OFFLINE);
    });
  }

  request(request: Request): Promise<Answer> {
    const refusal = this.socket.connected ? objectionToSize(request) : OFFLINE;
    if (refusal) return Promise.resolve(refusal);
    return this.socket.emitWithAck('request', request).catch(() => OFFLINE);
  }

  /** While the link is down a new command is refused: by the time that it arrived, it might mean something else. */
  command(command: Command): Promise<Answer> {
    const refusal = this.isUp ? objectionToSize(command) : OFFLINE;
    if (refusal) return Promise.resolve(refusal);
    return new Promise((settle) => {
      this.unanswered.set(++this.lastCommand, { command, settle });
      this.transmit(this.lastCommand, command);
    });
  }

  /** As `request`, for one that leads into a room. It is answered once the listener has seen that room. */
  async enter(request: Request): Promise<Answer> {
    return (await this.request(request)) ?? this.gate.settled();
  }

  /** The text of the match's replay so far. */
  replay(): Promise<string | NonNullable<Answer>> {
    return this.download({ type: 'replay' });
  }

  /** The page leaves even if the host cannot be told. */
  async leave(type: 'leave' | 'quit'): Promise<void> {
    await this.request({ type });
    this.forgetRoom();
    if (this.isAwaitingRun) await this.resume();
  }

  /** For a page that was asleep. Its socket may be dead without knowing it, so it starts afresh if the host has gone quiet. */
  wake(): void {
    if (this.socket.active && Date.now() - this.heardAt > SILENCE_MS) this.socket.disconnect().connect();
  }

  close(): void {
    this.stopAwaitingRun();
    this.isUp = false;
    this.socket.off('disconnect').disconnect();
    this.abandonContact?.();
    this.abandonCommands();
  }

  /** A text comes in pieces, so one is fetched at a time. No more is taken of one that is too long. */
  download(
    request: Extract<Request, { type: Download }>,
    onProgress?: (length: number) => void,
  ): Promise<string | NonNullable<Answer>> {
    const longest = request.type === 'replay' ? LIMITS.documentBytes : LONGEST_RULESET;
    return this.downloads.add(async () => {
      let text = '';
      const refusal = await new Promise<Answer>((settle) => {
        this.socket.on(request.type, (piece: string, received: () => void) => {
          text += piece;
          onProgress?.(text.length);
          if (text.length > longest) settle(TOO_LARGE.refusal);
          else received();
        });
        void this.request(request).then(settle);
      });
      this.socket.off(request.type);
      return refusal ?? text;
    });
  }

  private async downloadRuleset(id: string): Promise<string | NonNullable<Answer>> {
    let whole = Infinity;
    const show = (percent: number | null) => {
      if (percent === this.rulesetPercent) return;
      this.rulesetPercent = percent;
      this.listener.changed();
    };
    this.socket.on('rulesetLength', (length) => (whole = length));
    show(0);
    const text = await this.download({ type: 'ruleset', id }, (length) =>
      show(clamp(Math.floor((100 * length) / whole) || 0, 0, 100)),
    );
    this.socket.off('rulesetLength');
    show(null);
    return text;
  }

  private transmit(id: number, command: Command): void {
    this.socket.emit('request', { type: 'command', id, command }, (answer) => {
      this.unanswered.get(id)?.settle(answer);
      this.unanswered.delete(id);
    });
  }

  private followConnection(): void {
    this.socket.on('connect', () => void this.resume());
    this.socket.on('disconnect', () => {
      this.isUp = false;
      this.stopAwaitingRun();
      this.listener.changed();
    });
    this.socket.on('connect_error', (error: Error & { data?: NetRefusal }) => {
      this.refusal = error.data ?? null;
      if (this.refusal && this.ticket) this.loseRoom(this.refusal);
      this.listener.changed();
    });
    this.socket.io.on('open', () => {
      this.heardAt = Date.now();
      this.socket.io.engine.on('packet', () => (this.heardAt = Date.now()));
      this.socket.io.engine.on('data', (data: string | ArrayBuffer) => {
        this.bytesReceived += typeof data === 'string' ? data.length : data.byteLength;
      });
    });
  }

  private async resume(): Promise<void> {
    const refusal = this.ticket && (await this.request({ type: 'rejoin', ticket: this.ticket }));
    if (refusal === OFFLINE) return;
    this.stopAwaitingRun();
    if (refusal?.code === 'notResumed') {
      this.isAwaitingRun = true;
      this.nextRejoin = setTimeout(() => void this.resume(), REJOIN_AGAIN_MS);
      this.listener.changed();
      return;
    }
    this.isUp = true;
    if (refusal) this.loseRoom(refusal);
    for (const [id, { command }] of this.unanswered) this.transmit(id, command);
    this.listener.changed();
  }

  private stopAwaitingRun(): void {
    this.isAwaitingRun = false;
    clearTimeout(this.nextRejoin);
  }

  private followRoom(): void {
    this.socket.on('admitted', ({ ticket, lastCommand }) => {
      if (ticket.token !== this.ticket?.token) this.abandonCommands();
      this.ticket = ticket;
      this.lastCommand = Math.max(this.lastCommand, lastCommand);
      this.patchBase = EMPTY_CLIENT_STATE;
    });
    this.socket.on('state', (patch, received) => {
      received?.();
      this.state = this.patchBase = patched(this.patchBase, patch);
      this.gate.passState(this.state);
    });
    this.socket.on('frame', (battle, field, wire, received) => {
      received?.();
      if (wire.key) this.decoder = new FrameDecoder();
      this.gate.passFrame({ battle, field, frame: this.decoder.decode(wire), isKey: wire.key });
    });
    this.socket.on('dismissed', (why) => this.loseRoom(why));
  }

  private loseRoom(why: Refusal<string>): void {
    this.forgetRoom();
    this.listener.lostRoom(why);
  }

  private forgetRoom(): void {
    this.ticket = null;
    this.state = EMPTY_CLIENT_STATE;
    this.abandonCommands();
    this.gate.passState(EMPTY_CLIENT_STATE);
  }

  private abandonCommands(): void {
    for (const { settle } of this.unanswered.values()) settle({ code: 'notInRoom' });
    this.unanswered.clear();
  }
}
