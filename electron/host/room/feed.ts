/** What one client is sent of its room. A client that falls behind gets less, and nothing queues up for it. */
import type { Inspected } from '../../../sim/api/subject.ts';
import type { Match } from '../../../sim/match/match.ts';
import type { BattleEvent } from '../../../sim/battle/view/frame.ts';
import { FrameEncoder } from '../../../sim/protocol/frameEncoder.ts';
import { EMPTY_CLIENT_STATE, splitView, type ClientState } from '../../../sim/protocol/messages.ts';
import { diff } from '../../../sim/protocol/patch.ts';
import type { Run } from '../run/run.ts';
import type { Connection } from './connection.ts';

/** About a second's worth. */
const MOST_UNRECEIVED = 16;
/** A receipt costs both ends as much as a frame, and vouches for all that came before it. */
const MESSAGES_PER_RECEIPT = 4;

/** An unbroken series of frames of one field. */
interface FrameStream {
  battle: number;
  field: number;
  /** The tick and revision of its last frame: an order changes a paused battle too. */
  madeFor: string;
  encoder: FrameEncoder;
  events: BattleEvent[];
}

/** A client that enters a room again is as far behind as it was. */
const tallies = new WeakMap<Connection, { sent: number; received: number }>();

export class Feed {
  subject: Inspected | null = null;
  wantsDebug = false;
  private sent = EMPTY_CLIENT_STATE;
  private cardFor = '';
  private stream: FrameStream | null = null;
  private readonly tally;

  constructor(
    readonly connection: Connection,
    /** Called when the member is no longer in the room by this feed. */
    readonly onEnd: () => void,
  ) {
    this.tally = tallies.get(connection) ?? { sent: 0, received: 0 };
    tallies.set(connection, this.tally);
  }

  get isBehind(): boolean {
    return this.tally.sent - this.tally.received >= MOST_UNRECEIVED;
  }

  /** Nothing may change `always` afterwards. The card is made again only when what it is made from has moved. */
  sendState(
    always: Pick<ClientState, 'room' | 'debug'>,
    run: Run | null,
    seat: number | null,
    watching: number,
  ): void {
    const { subject } = this;
    const match = run?.match;
    const field = match?.fieldOf(watching) ?? 0;
    const cardFor = JSON.stringify(
      subject && [subject, field, seat, match?.revision, match?.battle?.state.tick],
    );
    const card =
      cardFor === this.cardFor
        ? this.sent.card
        : subject && structuredClone(match?.card(subject, field, seat) ?? null);
    this.cardFor = cardFor;

    const state = { ...always, ...splitView(run?.views.of(seat) ?? null), card };
    const patch = diff(this.sent, state);
    this.sent = state;
    if (patch) this.connection.send('state', patch, ...this.receipt());
  }

  /** Call it after each tick. */
  collectEvents({ id, state }: NonNullable<Match['battle']>): void {
    if (this.stream?.battle === id)
      this.stream.events.push(...(state.fields[this.stream.field]?.events ?? []));
  }

  /** The next frame will be a key frame. */
  restartFrames(): void {
    this.stream = null;
  }

  /** Revisions and battle ids start again in the next match. */
  forgetMatch(): void {
    this.cardFor = '';
    this.restartFrames();
  }

  sendFrame(match: Match, watching: number): void {
    if (!match.battle) return;
    const { id, state } = match.battle;
    const field = match.fieldOf(watching);
    const madeFor = `${state.tick} ${match.revision}`;
    if (this.stream?.battle !== id || this.stream.field !== field)
      this.stream = { battle: id, field, madeFor: '', encoder: new FrameEncoder(), events: [] };
    if (this.stream.madeFor === madeFor) return;
    this.stream.madeFor = madeFor;
    const wire = this.stream.encoder.encode(state, field, this.stream.events.splice(0));
    this.connection.send('frame', id, field, wire, ...this.receipt());
  }

  /** A client that is behind still sees what its own requests did. Each further receipt would be waited for without end. */
  private receipt(): [] | [received: () => void] {
    if (this.isBehind) return [];
    const count = ++this.tally.sent;
    return count % MESSAGES_PER_RECEIPT === 0 ? [() => (this.tally.received = count)] : [];
  }
}
