/** A match in play. Everything that changes it passes through here, and is journalled with its tick. */
import type { Match } from '../../../sim/match/match.ts';
import type { Input } from '../../../sim/api/input.ts';
import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import type { Recording, Replay } from '../../../sim/replay/format.ts';
import { inputOf, record, replayOf } from '../../../sim/replay/recording.ts';
import type { Answer } from '../../../sim/validation/refusal.ts';
import { CommandShares } from './commandShares.ts';
import type { Entry } from './entry.ts';
import { note } from './ledger.ts';
import { memberWithId, type Roster } from './roster.ts';
import { Views } from './views.ts';

/** After a stall, such as a laptop's sleep, a match goes on from where it was and does not race to catch up. */
const MOST_LAG_MS = 250;

export class Run {
  readonly views: Views;
  readonly shares: CommandShares;
  private ticksOwed = 0;

  constructor(
    readonly match: Match,
    private readonly journal: (entry: Entry) => void,
    /** Null if it does not go back to the start. */
    readonly recording: Recording | null = null,
    public tick = 0,
    public inputs = 0,
  ) {
    this.views = new Views(match);
    this.shares = new CommandShares(match.view(null).seats.length);
    for (const line of recording?.tape.lines ?? []) this.shares.count(inputOf(line));
  }

  apply(input: Input, sender?: Entry['sender']): Answer {
    const spent =
      input.type === 'command' ? this.shares.refusalFor(input.seat, sender ? 'human' : 'bot') : null;
    const refusal = spent ?? this.take(input);
    if (!refusal) this.journal({ index: this.inputs++, tick: this.tick, input, sender });
    return refusal;
  }

  /** Brings a restored match, and its members' ledgers, up to date. An entry that the match refuses is passed over. */
  *replay(entries: Entry[], roster: Roster): Generator<void> {
    for (const { tick, input, sender } of entries) {
      yield* this.advanceTo(tick);
      this.take(input);
      this.inputs++;
      const member = sender && memberWithId(roster, sender.member);
      if (member) note(member.ledger, sender.id, null);
      yield;
    }
  }

  /** It stops early if the match comes to rest. */
  *advanceTo(tick: number): Generator<void> {
    while (this.tick < tick && this.match.pace > 0) yield this.advance();
  }

  passTime(elapsedMs: number, speed: number): void {
    const ticksPerMs = this.isSkipping ? 0 : (this.match.pace * speed * TICKS_PER_SECOND) / 1000;
    this.ticksOwed = Math.min(this.ticksOwed + elapsedMs * ticksPerMs, MOST_LAG_MS * ticksPerMs);
  }

  get isSkipping(): boolean {
    return this.match.pace === Infinity;
  }

  get isTickDue(): boolean {
    return this.ticksOwed >= 1 && this.match.pace > 0;
  }

  advance(): void {
    this.ticksOwed = Math.max(0, this.ticksOwed - 1);
    this.match.advance();
    this.tick++;
    if (this.recording) record(this.recording.tape, this.match);
  }

  replaySoFar(): Replay | null {
    return this.recording && replayOf(this.recording, this.match);
  }

  private take(input: Input): Answer {
    const refusal = this.match.apply(input);
    if (refusal) return refusal;
    this.shares.count(input);
    if (this.recording) record(this.recording.tape, this.match, input);
    return null;
  }
}
