/** An Expedition as plain data: all of it is saved and hashed. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { SquareType } from '../../content/schema/terms.ts';
import type { BattleOutcome } from '../battle/outcome/outcome.ts';
import type { Battle } from '../battle/state.ts';
import type { Layout } from '../board/layout.ts';
import type {
  Bargain,
  BattleKind,
  BattleView,
  DraftView,
  ExpeditionView,
  LoosePart,
  Phase,
  Piece,
  ResultsView,
  RoundRecord,
  SeatView,
  Site,
  WaveView,
} from '../api/expeditionView.ts';
import type { RunSetup } from '../api/runSetup.ts';
import type { WaveGroup } from '../api/waveGroup.ts';
import type { Stream } from '../random.ts';
import type { Reserve, Trade, Wish, SharedEntry } from '../api/teamwork.ts';
import type { Ware } from '../api/ware.ts';
import type { TrialView } from '../api/trial.ts';

export type SeatKind = SeatView['kind'];

export interface Shop {
  level: number;
  /** Rounds since the last upgrade. */
  waited: number;
  wares: (Ware | null)[];
  freeRerolls: number;
}

export interface Bounty {
  enemy: string;
  count: number;
  credits: number;
  battles: number;
}

export interface Seat {
  index: number;
  name: string;
  kind: SeatKind;
  closed: boolean;
  ready: boolean;
  frozen: boolean;
  gifted: boolean;
  /** That gift, until the round's battle has recorded it. */
  gift: { by: number; ware: Ware } | null;
  wishes: Wish[];
  /** As it was last set. See `reserveOf`. */
  reserve: Reserve | null;
  life: number;
  maxLife: number;
  doctrine: string | null;
  cards: string[];
  shared?: SharedEntry[] | undefined;
  /** All that are in force, if any are. The seat holds their effects. */
  twists?: string[] | undefined;
  arts: string[];
  /** Its player's own recruits, if they brought any. No other shop offers them. */
  signatures?: string[];
  credits: number;
  shop: Shop;
  /** A piece's `place`, `items` and `refits` are replaced and never edited, so views and undo can share them. */
  pieces: Piece[];
  rack: LoosePart[];
  nextPiece: number;
  layers: Record<string, number>;
  /** The recruits on offer for each unclaimed merge, oldest first. */
  rewards: string[][];
  /** Its own board, earthworks included. */
  layout: Layout;
  earthworks: SquareType[];
  /** Those on its board, which come back when it leaves the plateau. */
  builtEarthworks: SquareType[];
  bounties: Bounty[];
  lured: boolean;
  /** In this act. */
  luresUsed: number;
  prizes: string[];
  bargains: string[];
  bargain: Bargain | null;
  /** For each run effect: its occasions in the whole run, and its firings in this round. */
  occasions: Record<string, number>;
  firings: Record<string, number>;
  lastLeaks: number;
  deeds: { rerolls: number; merges: number; gifts: number; fronts: number };
  /** Each seat draws from its own stream, so that a teammate's pace does not change its luck. */
  stream: Stream;
  /** Earlier states of this seat, newest last. */
  undo: Seat[];
}

export interface Draft {
  choices: DraftView['choices'];
  order: number[];
  /** Where each highlight starts. */
  preset: string;
  /** By seat. */
  highlights: string[];
  skipped: number[];
}

export interface Vote {
  sites: Site[];
  /** By seat. */
  votes: (number | null)[];
  /** The seat of the room's leader, once they have voted. */
  leader: number | null;
}

/** What the match keeps about the running battle. */
export interface Fight {
  kind: BattleKind;
  fields: BattleView['fields'];
  limit: number;
  paused: boolean;
  skipping: boolean;
  /** Ticks that it stays on screen once it is over. */
  linger: number;
  /** In a joint defence: the wave battle whose leaks are being fought. */
  wave: BattleOutcome | null;
}

export interface Expedition extends RunSetup {
  /** It is no part of the data: see `withRuleset`. */
  readonly ruleset: Ruleset;
  alone: boolean;
  /** The room's wish. Nothing counts down while one human plays. */
  timers: boolean;
  briefing: ExpeditionView['briefing'];
  hiddenBoss: string | null;
  /** Replaced and never edited. The last is the present one. */
  sites: Site[];
  route: Vote | null;
  hadLastStand: boolean;
  /** Moves whenever any view may have changed. */
  revision: number;
  phase: Phase;
  round: number;
  /** Ticks left of the briefing, the draft turn, the prep or the vote. */
  clock: number | null;
  seats: Seat[];
  /** The round's gates and boss, and the groups of a seat that has no mix. */
  wave: WaveView;
  /** By seat, in a team: its own groups, before its trade and its bounties. */
  mixes: WaveGroup[][];
  /** Replaced and never edited. A seat is party to one at most. */
  trades: Trade[];
  /** The elite that a seat may bring into it. */
  lure: WaveGroup | null;
  draft: Draft | null;
  speed: BattleView['speed'];
  battleId: number;
  fight: Fight | null;
  battle: Battle | null;
  /** Replaced and never edited, so views and a host's saves can share it. */
  history: RoundRecord[];
  results: ResultsView | null;
  /** In a trial only. Replaced and never edited. */
  trial?: TrialView | undefined;
}

/** What any match needs for its battles to be paced and given orders. */
export type Paced = Pick<Expedition, 'alone' | 'clock' | 'speed' | 'battle'> & {
  fight: Pick<Fight, 'paused' | 'skipping'> | null;
};

export function openSeats(match: Expedition): Seat[] {
  return match.seats.filter((seat) => !seat.closed);
}

export function isAlone(seats: readonly { kind: SeatKind }[]): boolean {
  return seats.filter((seat) => seat.kind === 'human').length <= 1;
}

export function startLifeOf(ruleset: Ruleset, { doctrine }: Pick<Seat, 'doctrine'>): number {
  return ruleset.doctrines.get(doctrine ?? ruleset.expedition.defaultDoctrine).life;
}
