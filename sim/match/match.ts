/** All that a room or a replay knows of the game that it runs. A mode is one implementation of this. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { ExpeditionView } from '../api/expeditionView.ts';
import type { SkirmishView } from '../api/skirmishView.ts';
import type { Inspected } from '../api/subject.ts';
import type { Battle } from '../battle/state.ts';
import type { UnitCard } from '../battle/view/unitCard.ts';
import type { Command } from '../api/commands.ts';
import type { Input, Setup } from '../api/input.ts';
import type { Answer } from '../validation/refusal.ts';
import type { Summary } from './summarySchema.ts';

export interface Match {
  readonly ruleset: Ruleset;
  /** Plain data, from which the mode can restore it. */
  readonly state: unknown;
  /** It moves whenever a view may have changed. */
  readonly revision: number;
  readonly seed: string;
  readonly progress: Progress;
  readonly battle: { id: number; state: Battle } | null;
  /** Ticks wanted for each real tick: 0 when nothing runs, and Infinity to skip. */
  readonly pace: number;
  apply(input: Input): Answer;
  advance(): void;
  /** Null is a spectator. */
  view(seat: number | null): MatchView;
  /** As `view`, until the match next changes. Its views share the parts that they have in common. */
  viewer(): (seat: number | null) => MatchView;
  /** The field of the running battle that one who watches this seat sees. */
  fieldOf(seat: number): number;
  /** `seat` is the one who looks. */
  card(subject: Inspected, field: number, seat?: number | null): UnitCard | null;
  createBot(seat: number): MatchBot;
  /** Its results so far, for a replay. */
  summary(): Summary;
}

export interface Progress {
  round: number;
  rounds: number;
  /** A run is saved whenever this changes. */
  chapter: string;
  isOver: boolean;
}

/** Each call is one decision, which yields now and then so that it can be sliced. Null is nothing to do. */
export type MatchBot = () => Generator<void, Command | null>;

export interface Mode {
  start: (ruleset: Ruleset, setup: Setup) => Match;
  /** Takes over a saved state, without copying it. Throws an `InvalidStateError`. */
  restore: (ruleset: Ruleset, state: unknown) => Match;
  /** As `restore` with no validation, for a copy of a `Match.state` that never left this process. */
  restoreUnchecked: (ruleset: Ruleset, state: unknown) => Match;
}

export type MatchView = ExpeditionView | SkirmishView;
