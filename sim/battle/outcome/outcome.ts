import type { Look } from '../../blueprint/kit.ts';
import type { Tile } from '../../board/tile.ts';
import type { Condition } from '../spec.ts';

export interface Leak {
  /** Whose enemy it was. */
  seat: number;
  /** The enemy, or the saboteur that finished the plot. */
  enemy: string;
  /** A warden's or a lured elite's leak is outside the cap, and no joint defence fights it. */
  role?: 'warden' | 'lure' | undefined;
  /** The leak of a group that was taken from a teammate is outside the cap too. */
  isTraded?: boolean | undefined;
  /** The part that it carried, which a joint defence can still win. */
  salvage?: string | undefined;
  how: 'beacon' | 'time' | 'plot';
  life: number;
  tick: number;
  gate: number;
  /** Where it stood. */
  tile: Tile;
  /** Thousandths of its health that it had left. */
  health: number;
  bounty: number;
}

export interface Tally {
  dealt: number;
  taken: number;
  repaired: number;
  kills: number;
  casts: number;
  brownOutTicks: number;
}

/** A summon's deeds count for the machine that summoned it. */
export interface MachineOutcome extends Tally, Condition {
  piece: number;
  look: Look;
}

export interface ForceOutcome {
  seat: number;
  machines: MachineOutcome[];
  /** The deeds of bonds, the doctrine and cards that no machine held, and of what they summoned. */
  commander: Tally;
  /** Earned by effects. */
  credits: number;
  layers: Record<string, number>;
  /** Killed by this force: the bounty, and whose enemy it was. */
  bounties: { seat: number; credits: number }[];
  /** The elites that this force destroyed, by id. */
  elites: string[];
  /** From the carriers that it destroyed. Each part goes to the seat whose enemy it was. */
  salvage?: { seat: number; part: string }[] | undefined;
  /** For each enemy of a teammate's that it destroyed: that seat. */
  rescued?: number[] | undefined;
  /** What its reserve did on the field of `seat`. That is in the machine's own tally too. */
  reserve?: (Tally & { seat: number; look: Look }) | undefined;
}

export type Ending = 'cleared' | 'limit' | 'standstill' | 'assault';

export interface FieldOutcome {
  forces: ForceOutcome[];
  leaks: Leak[];
  ending: Ending;
  /** In a Skirmish: the ticks for which each side alone held the centre. */
  centreTicks: [number, number];
}

export interface BattleOutcome {
  ticks: number;
  fields: FieldOutcome[];
  /** Won when the bar reaches 0 before the pool does. */
  assault: { won: boolean; bossHealth: number; life: number } | null;
}
