/** What one page is sent of its room. A page that falls behind gets less, and nothing queues up for it. */
import type { Inspected } from '../../../sim/api/subject.ts';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import type { Match } from '../../../sim/match/match.ts';
import type { BattleEvent } from '../../../sim/battle/view/frame.ts';
import { FrameEncoder } from '../../../sim/protocol/frameCodec.ts';
import { NO_SIGHT, splitView, type Sight } from '../../../sim/protocol/messages.ts';
import { diff } from '../../../sim/protocol/patch.ts';
import type { Page } from '../net/page.ts';
import type { Run } from './run.ts';

/** About a second's worth. */
const MOST_UNRECEIVED = 16;
/** A receipt costs both ends as much as a frame, and vouches for all that came before it. */
const MESSAGES_PER_RECEIPT = 4;

/** An unbroken series of frames of one field. */
interface Reel {
  battle: number;
  field: number;
  /** The tick and revision of its last frame: an order changes a paused battle too. */
  madeFor: string;
  encoder: FrameEncoder;
  events: BattleEvent[];
}

/** A page that enters a room again is as far behind as it was. */
const tallies = new WeakMap<Page, { sent: number; received: number }>();

export class Feed {
  subject: Inspected | null = null;
  wantsDebug = false;
  private sent = NO_SIGHT;
  private cardFor = '';
  private reel: Reel | null = null;
  private readonly tally;

  constructor(readonly page: Page) {
    this.tally = tallies.get(page) ?? { sent: 0, received: 0 };
    tallies.set(page, this.tally);
  }

  get isBehind(): boolean {
    return this.tally.sent - this.tally.received >= MOST_UNRECEIVED;
  }

  /** Nothing may change `always` afterwards. The card is made again only when what it is made from has moved. */
  sendSight(
    always: Pick<Sight, 'room' | 'debug'>,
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

    const sight = { ...always, ...splitView(run?.views.of(seat) ?? null), card };
    const patch = diff(this.sent, sight);
    this.sent = sight;
    if (patch) this.page.socket.emit('sight', patch, ...this.receipt());
  }

  /** Call it after each tick. */
  collectEvents({ id, state }: NonNullable<Match['battle']>): void {
    if (this.reel?.battle === id) this.reel.events.push(...(state.fields[this.reel.field]?.events ?? []));
  }

  /** The next frame will be a key frame. */
  breakReel(): void {
    this.reel = null;
  }

  /** Revisions and battle ids start again in the next match. */
  forgetMatch(): void {
    this.cardFor = '';
    this.breakReel();
  }

  sendFrame(match: Match, watching: number): void {
    if (!match.battle) return;
    const { id, state } = match.battle;
    const field = match.fieldOf(watching);
    const madeFor = `${state.tick} ${match.revision}`;
    if (this.reel?.battle !== id || this.reel.field !== field)
      this.reel = { battle: id, field, madeFor: '', encoder: new FrameEncoder(), events: [] };
    if (this.reel.madeFor === madeFor) return;
    this.reel.madeFor = madeFor;
    const wire = this.reel.encoder.encode(frameOf(state, field, this.reel.events.splice(0)));
    this.page.socket.emit('frame', id, field, wire, ...this.receipt());
  }

  /** A page that is behind still sees what its own requests did. socket.io would keep each further receipt for ever. */
  private receipt(): [] | [received: () => void] {
    if (this.isBehind) return [];
    const count = ++this.tally.sent;
    return count % MESSAGES_PER_RECEIPT === 0 ? [() => (this.tally.received = count)] : [];
  }
}
