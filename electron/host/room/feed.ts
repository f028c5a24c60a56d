/** What one page is sent of its room. A page that falls behind gets less, and nothing queues up for it. */
import { frameOf } from '../../../sim/battle/frames.ts';
import type { BattleEvent } from '../../../sim/protocol/frame.ts';
import { FrameEncoder } from '../../../sim/protocol/frameCodec.ts';
import { NO_SIGHT, splitView, type Inspected, type Sight } from '../../../sim/protocol/messages.ts';
import { diff, patched } from '../../../sim/protocol/patch.ts';
import type { Page } from '../net/page.ts';
import type { Match } from '../../../sim/match/match.ts';

/** About a second's worth. */
const MOST_UNRECEIVED = 16;

/** An unbroken series of frames of one field. */
interface Reel {
  battle: number;
  field: number;
  /** The tick and revision of its last frame: an order changes a paused battle too. */
  madeFor: string;
  encoder: FrameEncoder;
  events: BattleEvent[];
}

export class Feed {
  subject: Inspected | null = null;
  wantsDebug = false;
  private sent = NO_SIGHT;
  private madeFor = { view: '', card: '' };
  private reel: Reel | null = null;
  private unreceived = 0;

  constructor(readonly page: Page) {}

  get isBehind(): boolean {
    return this.unreceived >= MOST_UNRECEIVED;
  }

  /** The view and the card are made again only when what they are made from has moved. */
  sendSight(
    always: Pick<Sight, 'room' | 'debug'>,
    match: Match | null,
    seat: number | null,
    watching: number,
  ): void {
    const field = match?.fieldOf(watching) ?? 0;
    const viewFor = `${match?.revision} ${seat}`;
    const cardFor = `${viewFor} ${match?.battle?.state.tick} ${field} ${JSON.stringify(this.subject)}`;
    const { view, skirmish } =
      viewFor === this.madeFor.view ? this.sent : splitView(match?.view(seat) ?? null);
    const card =
      cardFor === this.madeFor.card
        ? this.sent.card
        : this.subject && (match?.card(this.subject, field, seat) ?? null);
    this.madeFor = { view: viewFor, card: cardFor };

    const patch = diff(this.sent, { ...always, view, skirmish, card });
    if (!patch) return;
    // A view shares parts with the match, which changes in place.
    this.sent = patched(this.sent, structuredClone(patch));
    // The history is most of a late view, and is only ever replaced. Sharing it lets the next diff pass it by.
    if (view && this.sent.view) this.sent.view.history = view.history;
    this.page.socket.emit('sight', patch, this.receipt());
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
    this.madeFor = { view: '', card: '' };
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
    this.page.socket.emit('frame', id, field, wire, this.receipt());
  }

  private receipt(): () => void {
    this.unreceived++;
    return () => this.unreceived--;
  }
}
