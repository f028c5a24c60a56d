/** What one player may see of an Expedition. */
import type { Title } from '../../content/schema/expeditionTuning.ts';
import type { Fitting } from '../../content/schema/parts.ts';
import type { Biome, Level, SquareType } from '../../content/schema/terms.ts';
import type { Leak, MachineOutcome, Tally } from '../battle/outcome/outcome.ts';
import type { Layout } from '../board/layout.ts';
import type { Facing, Tile } from '../board/tile.ts';
import type { Design } from '../workshop/design.ts';
import type { RunSetup } from './runSetup.ts';
import type { Ware } from './ware.ts';
import type { WaveGroup } from './waveGroup.ts';
import type { Help, Reserve, Trade, Wish, SharedEntry } from './teamwork.ts';
import type { TrialView } from './trial.ts';

export type Phase = 'briefing' | 'doctrine' | 'event' | 'prep' | 'battle' | 'route' | 'results';
export type BattleKind = 'wave' | 'jointDefence' | 'assault' | 'core';

export type Place =
  | { on: 'board'; tile: Tile; facing: Facing }
  | { on: 'bench'; slot: number }
  | { on: 'overflow'; slot: number };

export interface WornItem extends Fitting {
  paid: number;
}

/** It has its machine's rank. `slot` is the place among the recruit's parts that it takes, or a spare one past them. */
export interface Refit {
  part: string;
  slot: number;
}

/** On the rack. Its id is from the same count as the pieces'. */
export interface LoosePart {
  id: number;
  of: string;
}

/** Something that a seat owns. `of` is the id of a recruit, an item or a summon; `level` is its rank or grade. */
export type Piece = { id: number; of: string; level: Level; place: Place } &
  /** In a Skirmish it is a `design`, and `of` is its chassis. */
  (
    | { kind: 'unit'; items: WornItem[]; paid: number; design?: Design; refits?: Refit[]; name?: string }
    | { kind: 'item'; paid: number }
    | { kind: 'summon'; summoner: number }
  );

export type PieceOf<Kind extends Piece['kind']> = Extract<Piece, { kind: Kind }>;

export interface BondView {
  id: string;
  members: number;
  /** How many of its steps apply. */
  steps: number;
  layers: number;
}

/** Where an act is played. */
export interface Site {
  map: string;
  /** Of its land, and of its map if that is wild. */
  seed: string;
  biome: Biome;
  families: string[];
  /** Null in the last act, which ends with the boss. */
  warden: string | null;
  objective: string | null;
  /** The card that each seat gains on arriving. */
  prize: string | null;
  harder: boolean;
}

export interface RouteView {
  sites: Site[];
  /** By seat: an index into `sites`. */
  votes: (number | null)[];
  /** The site that the team would go to if the clock ran out now. */
  fallback: number;
}

export interface LureView {
  /** As it would join the wave. */
  group: WaveGroup;
  lured: boolean;
  /** How many more this act allows, this one included. */
  left: number;
}

export interface Bargain {
  card: string;
  /** The waves that it still lasts, the coming one included. */
  waves: number;
}

/** How a seat's own wave went, in each of these that it had. */
export type Challenges = { [Kind in 'warden' | 'lure' | 'objective']?: boolean | undefined };

export interface WaveView {
  groups: WaveGroup[];
  boss: string | null;
  openGates: number[];
  /** One of `openGates`, which stays shut until that second of the battle. */
  lateGate?: { gate: number; second: number } | undefined;
}

export interface SeatView {
  seat: number;
  name: string;
  kind: 'human' | 'bot';
  /** A closed seat takes no further part. */
  closed: boolean;
  life: number;
  maxLife: number;
  /** What a warden or a lured elite would cost it. */
  heavyLeak: number;
  /** What its leaks in the running battle will cost. */
  pendingLoss: number;
  doctrine: string | null;
  cards: string[];
  shared?: SharedEntry[] | undefined;
  /** All that are in force, if any are. */
  twists?: string[] | undefined;
  arts: string[];
  bargain: Bargain | null;
  /** Null when there is nothing to lure. */
  lure: LureView | null;
  ready: boolean;
  /** It has had its one gift of this round. */
  gifted: boolean;
  gift: { by: number; ware: Ware } | null;
  credits: number;
  shopLevel: number;
  boardLimit: number;
  pieces: Piece[];
  rack: LoosePart[];
  /** Null unless it can be sent as things stand. */
  reserve: Reserve | null;
  /** Its reserve has dropped on a teammate's field in the running battle. */
  isReserveAway: boolean;
  wishes: Wish[];
  bonds: BondView[];
  /** Its own board, earthworks included. */
  layout: Layout;
  /** The coming wave, or the one being fought. */
  wave: WaveView;
}

export interface Offer extends Ware {
  price: number;
  /** Buying it would complete a merge. */
  merges: boolean;
  /** The bonds that fielding it would raise to their next step. */
  completes: string[];
}

/** What only the seat's own player sees. */
export interface OwnView {
  /** A slot that was bought is null. */
  offers: (Offer | null)[];
  frozen: boolean;
  rerollCost: number;
  /** Null at the top level. */
  upgradeCost: number | null;
  /** Percent for each tier, from tier 1. */
  odds: number[];
  carry: number;
  freeRerolls: number;
  /** What each piece or loose part would sell for, by its id. */
  sellValues: Record<number, number>;
  /** The recruits that the oldest unclaimed merge offers. */
  reward: Offer[] | null;
  /** Earthworks that are still to be placed, next first. */
  earthworks: SquareType[];
  /** The cards of which it may pick one: for a warden or an objective, and in a last stand. A timeout picks the first prize. */
  prizes: string[];
  bargains: string[];
  canUndo: boolean;
}

export interface DraftView {
  /** Doctrines or cards, by the phase. */
  choices: { id: string; takenBy: number | null }[];
  /** The seats that have yet to pick, the current one first. */
  order: number[];
  /** Yours while you have yet to pick, else the current seat's. */
  highlight: string;
  /** What that same seat would get on a timeout. */
  fallback: string;
  canSkip: boolean;
}

export interface BattleView {
  /** Counts up through the run; frames name it. */
  id: number;
  kind: BattleKind;
  /** `casters` have no machine there, and cast through those of `seats`. */
  fields: { layout: Layout; seats: number[]; casters?: number[] | undefined }[];
  limit: number;
  paused: boolean;
  speed: 1 | 2 | 4;
  skipping: boolean;
}

export interface RoundRecord {
  round: number;
  kind: BattleKind;
  /** By seat. */
  seats: {
    life: number;
    lost: number;
    earned: number;
    /** The ids of the parts and items that it gained. */
    salvage: string[];
    machines: MachineOutcome[];
    /** The deeds of its arts, and of what its bonds and cards brought. Null if it did not fight. */
    commander: Tally | null;
    leaks: Leak[];
    challenges?: Challenges | undefined;
    /** What teammates did for it. */
    help?: Help[] | undefined;
  }[];
}

export interface ResultsView {
  won: boolean;
  core: 'closed' | 'won' | 'lost';
  titles: { seat: number; title: Title; value: number }[];
}

/** What it takes to draw a seat's board and to move its pieces. */
export type BoardSeat = Pick<
  SeatView,
  'seat' | 'name' | 'kind' | 'ready' | 'arts' | 'pieces' | 'layout' | 'wave' | 'doctrine' | 'cards'
> &
  Partial<Pick<SeatView, 'lure' | 'reserve' | 'wishes'>>;

/** What the views of both modes have. */
export interface BoardView extends Pick<
  ExpeditionView,
  'you' | 'seed' | 'phase' | 'alone' | 'deadline' | 'own' | 'battle'
> {
  seats: BoardSeat[];
}

export interface ExpeditionView extends RunSetup {
  /** Null for a spectator. */
  you: number | null;
  phase: Phase;
  /** The hidden core is round `rounds` + 1. */
  round: number;
  rounds: number;
  /** The battle that this round's prep leads to. */
  coming: Exclude<BattleKind, 'jointDefence'>;
  /** The team's active layers, and how many open the hidden core. Null where there is no core. */
  core: { layers: number; needed: number } | null;
  /** The last round of each act. */
  acts: number[];
  eventRounds: number[];
  objectiveRounds: number[];
  /** One human: nothing counts down, and a battle can be paused and skipped. */
  alone: boolean;
  /** Ticks left on the one clock, rounded up to a whole second. Null when nothing counts down. */
  deadline: number | null;
  briefing: { boss: string; absentFoundry: string };
  /** One for each act so far. The last is the present one. */
  sites: Site[];
  /** Between two acts. */
  route: RouteView | null;
  seats: SeatView[];
  /** This round's. */
  trades: Trade[];
  own: OwnView | null;
  draft: DraftView | null;
  /** In the prep before a boss: the shared field on which each seat will stand. */
  comingFields: BattleView['fields'] | null;
  battle: BattleView | null;
  trial?: TrialView | undefined;
  history: RoundRecord[];
  results: ResultsView | null;
}
