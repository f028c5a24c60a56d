/** What one member may see of a Skirmish. */
import type { Biome } from '../../content/schema/terms.ts';
import type { MachineOutcome, Ending } from '../battle/outcome/outcome.ts';
import type { Side } from '../board/tile.ts';
import type { Caps } from '../workshop/army.ts';
import type { BoardSeat, BoardView } from './expeditionView.ts';

/** Its pieces stand as in its formation, which the second side's place on the field mirrors. */
export interface SkirmishSeatView extends BoardSeat {
  seat: Side;
  wins: number;
  /** The built-in army that the match fielded for it. */
  builtIn: string | null;
  /** Null while it is hidden, as its pieces are, and before it has one. */
  army: { name: string; cost: number } | null;
}

export interface SkirmishReport {
  verdict: Verdict;
  /** By side. */
  machines: MachineOutcome[][];
}

export interface SkirmishView extends BoardView, SkirmishRules {
  phase: 'prep' | 'battle' | 'results';
  biome: Biome;
  bout: number;
  seats: SkirmishSeatView[];
  /** In the fight: who has the centre to themselves, and for how many seconds each side has had it. */
  centre: { holder: Side | null; seconds: number[] } | null;
  report: SkirmishReport | null;
}

export interface SkirmishRules {
  caps: Caps;
  orders: boolean;
}

/** What one side has left. Summons do not count. */
export interface Remains {
  machines: number;
  health: number;
  cost: number;
  centreTicks: number;
}

export interface Verdict {
  /** Null is a draw. */
  winner: Side | null;
  /** What decided it. */
  by: 'survival' | 'centre' | 'cost' | 'nothing';
  ending: Ending;
  ticks: number;
  sides: [Remains, Remains];
}
