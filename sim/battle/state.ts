/** A battle's whole state: plain data that survives JSON. Units name each other by id, and 0 is nobody. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Step } from '../../content/schema/effects.ts';
import type { Art } from '../../content/schema/roster.ts';
import type { Element, Level, Status } from '../../content/schema/terms.ts';
import type { Kit } from '../blueprint/kit.ts';
import type { Modifier, Source } from '../blueprint/source.ts';
import type { Stats } from '../blueprint/stats.ts';
import type { Layout } from '../board/layout.ts';
import type { Facing, Side, Tile } from '../board/tile.ts';
import type { Activity } from './view/unitCard.ts';
import type { BattleEvent, HitCause, PairStatus, Wait } from './view/frame.ts';
import type { Stream } from '../random.ts';
import type { Ending, ForceOutcome, Leak, Tally } from './outcome/outcome.ts';
import type { ReserveSpec, Spawn } from './spec.ts';
import type { PairRule } from '../../content/schema/pairRule.ts';

export interface Battle {
  /** It is no part of the data: see `withRuleset`. */
  readonly ruleset: Ruleset;
  tick: number;
  limit: number;
  over: boolean;
  fields: Field[];
  assault: Assault | null;
}

export interface Assault {
  bossHealth: number;
  bossMaxHealth: number;
  life: number;
  maxLife: number;
}

export interface Field {
  layout: Layout;
  teams: [Team, Team];
  forces: Force[];
  visits?: Visit[] | undefined;
  pair?: PairState | undefined;
  /** Who holds each tile, by tile index. A wreck keeps its tile. */
  holders: number[];
  /** Those still to come, the next one last. */
  spawns: Spawn[];
  /** By `summonKey`. */
  summons: Record<string, Kit>;
  plot: number;
  leaks: Leak[];
  /** The last tick on which something moved or fired. */
  stirredAt: number;
  ending: Ending | null;
  /** Of the last tick. */
  events: BattleEvent[];
}

/** A boss's pair rule in play. The halves are in the order of the layout's zones. */
export interface PairState {
  rule: PairRule;
  status: PairStatus;
  /** The tick on which the status began. */
  since: number;
  marked: 0 | 1;
  /** What each half has done towards the task. */
  done: [number, number];
  /** By machine: the last tick on which it hit a boss. */
  hitAt: Record<string, number>;
}

/** One side of a field. */
export interface Team {
  /** Everyone who has ever been on it, in the order of their ids. */
  units: Unit[];
  marks: Mark[];
  marksMade: number;
  stream: Stream;
  centreTicks: number;
}

/** One seat's part in a field. */
export interface Force {
  seat: number;
  side: Side;
  supply: number;
  commandPoints: number;
  arts: Art[] | null;
  layers: Record<string, number>;
  members: Record<string, number>;
  gains: Pick<ForceOutcome, 'credits' | 'layers' | 'bounties' | 'elites' | 'salvage' | 'rescued'>;
  onlyCasts?: boolean | undefined;
  /** It is `called` from the order until the end of the next tick. */
  reserve?: (ReserveSpec & { status: 'home' | 'called' | 'away' }) | undefined;
}

/** A teammate's reserve. It fights as a machine of the field's seat, with the bonds of its own `force`. */
export interface Visit {
  unit: number;
  force: Force;
}

/** A point in 1024ths of a tile. */
export interface Spot {
  x: number;
  z: number;
}

export interface Unit extends Spot {
  id: number;
  side: Side;
  seat: number;
  piece: number;
  summoner: number;
  kit: Kit;
  /** A commander holds a seat's own rules and is never on the field. */
  state: 'standing' | 'wreck' | 'gone' | 'commander';
  activity: Activity;

  tile: Tile;
  holdsTile: boolean;
  facing: Facing;
  /** Where it is heading within its present step. */
  waypoint: Spot;
  post: Tile;
  isOrdered: boolean;
  /** It plans no step before this tick. */
  restsUntil: number;
  march: March | null;
  blocker: number;
  blocking: number;

  stats: Stats;
  /** Its modifiers changed, and `stats` follows once the present wave of effects has landed. */
  isStale: boolean;
  modifiers: HeldModifier[];
  statuses: HeldStatus[];
  /** One bit for each of its statuses. */
  statusBits: number;
  /** The next tick on which a modifier, status or burst runs out. */
  nextExpiry: number;
  /** Its latest chain of stuns and freezes. */
  helpless?: { since: number; until: number } | null | undefined;

  /** For a boss of an assault: the size of the shared bar, which stands in for its own maximum health. */
  bar: number;
  health: number;
  shield: number;
  charge: number;
  isBrownedOut: boolean;
  gauges: Record<Element, number>;
  burst: { element: Element; by: number; from: number; until: number } | null;
  /** Attacks that a shock burst has yet to cost it. */
  lostAttacks: number;

  target: number;
  guns: Gun[];
  firedAt: number;
  windUp: { gun: number; target: number; until: number } | null;
  skillReadyAt: number;
  channel: Channel | null;
  /** Parallel to its kit's rules. */
  uses: RuleUse[];
  /** One bit for each trigger among its rules. */
  triggerBits: number;
  phase: number;

  /** Captured rounds that it holds, and its own capture by another. */
  rounds: number;
  capture: { by: number; until: number } | null;
  /** A summon leaves at this tick. */
  leavesAt: number;
  /** Set by the blow that ends this life, until the wave's deaths are settled. */
  doom: { by: number; how: 'destroyed' | 'fell' | 'exit'; depth: number } | null;
  /** One with a `firePercent` goes on firing, at that share of its rate. */
  wreck: { since: number; until: number; waiting: Wait; firePercent?: number | undefined } | null;
  lives: number;
  deaths: number;
  tally: Tally;
}

/** What an enemy of the Rust carries on its way. */
export interface March {
  gate: number;
  beacon: number;
  bounty: number;
  /** The round's growth, which its offspring inherit. */
  growth: Modifier[];
  /** Steps from its waypoint to the beacon. */
  steps: number;
  isHalted: boolean;
  /** Where a thief or a looter is heading in place of the beacon, until it gets there. */
  goal?: Tile | undefined;
  /** What its leak costs, if its role sets that. */
  life?: number | undefined;
  /** Its group came from a teammate, so its leak is outside the cap. */
  isTraded?: boolean | undefined;
}

export interface Gun {
  readyAt: number;
  shots: number;
}

export interface RuleUse {
  occasions: number;
  fired: number;
  readyAt: number;
}

export interface HeldModifier extends Modifier {
  /** Who gave it, through which rule or step: the same pair renews it. Both are 0 for a unique one. */
  giver: number;
  slot: number;
  stacks: number;
  until: number;
}

export interface HeldStatus {
  status: Status;
  by: number;
  until: number;
}

/** Steps that run later, and on whose behalf. */
export interface Payload {
  holder: number;
  other: number;
  source: Source;
  level: Level;
  slot: number;
  cause: HitCause;
  steps: Step[];
}

export interface Channel {
  payload: Payload;
  target: number;
  radius: number;
  pulseAt: number;
  until: number;
}

export interface Mark extends Spot {
  id: number;
  /** An `art` was ordered between ticks; a `landing` is what a skill does after its leap. Neither is drawn. */
  kind: 'strike' | 'glyph' | 'trap' | 'missile' | 'art' | 'landing';
  radius: number;
  from: number;
  until: number;
  /** A missile's distance a tick. It homes on the payload's `other`. */
  speed: number;
  payload: Payload;
}
