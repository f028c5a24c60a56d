/** All that a battle's course depends on, apart from the orders given. */
import type { Art } from '../../content/schema/roster.ts';
import type { Kit } from '../blueprint/kit.ts';
import type { Modifier, Rule } from '../blueprint/source.ts';
import type { Layout } from '../board/layout.ts';
import type { Facing, Side, Tile } from '../board/tile.ts';
import type { PairRule } from '../../content/schema/pairRule.ts';

export interface BattleSpec {
  seed: string;
  /** In ticks. Enemies still alive then leak. */
  limit: number;
  /** Stepped together, each with its own units and random streams. */
  fields: FieldSpec[];
  /** A boss battle: every boss on every field shares one bar, and leaks come out of one pool of life. */
  assault?: { bossHealth: number; life: number };
}

export interface FieldSpec {
  layout: Layout;
  forces: ForceSpec[];
  spawns: Spawn[];
  /** Kits for summon actions, by id. Any that is not here is taken from the content when the battle is created. */
  summons?: Record<string, Kit>;
  /** Only on a boss's field with two zones. */
  pairRule?: PairRule;
}

/** What one seat brings. */
export interface ForceSpec {
  seat: number;
  side: Side;
  machines: MachineSpec[];
  /** Held by the seat's commander. */
  rules: Rule[];
  /** By bond: its layers, and its distinct members. */
  layers: Record<string, number>;
  members: Record<string, number>;
  /** Null turns orders off. */
  arts: Art[] | null;
  /** It has no machines, and casts through those of the other forces. */
  onlyCasts?: boolean | undefined;
  reserve?: ReserveSpec | undefined;
}

/** One of a force's machines, and where on the field of `seat` it drops. */
export interface ReserveSpec {
  piece: number;
  seat: number;
  tile: Tile;
  facing: Facing;
}

export interface MachineSpec {
  /** The id of the seat's piece, by which reports and cards find it again. */
  piece: number;
  kit: Kit;
  tile: Tile;
  facing: Facing;
  /** From bonds, the doctrine and cards. The kit holds its own. */
  rules: Rule[];
  /** For a placed summon: the piece whose casts deploy it again. */
  summoner?: number;
  /** Carried over into a joint defence. At 0 health it starts down. */
  condition?: Condition;
}

export interface Condition {
  /** Thousandths of its maximum. */
  health: number;
  charge: number;
}

export interface Spawn {
  tick: number;
  kit: Kit;
  /** Indices into the layout. */
  gate: number;
  beacon: number;
  /** Whose enemy it is: that seat pays for its leak. */
  seat: number;
  /** The round's and the difficulty's growth. Its offspring inherit them. */
  modifiers: Modifier[];
  /** Credits for killing it. */
  bounty: number;
  /** Thousandths of its health, if it comes wounded. */
  health?: number | undefined;
  /** Where it appears, if not at its gate. */
  tile?: Tile | undefined;
  /** As in `March`. */
  goal?: Tile | undefined;
  life?: number | undefined;
  isTraded?: boolean | undefined;
}
