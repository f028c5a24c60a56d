/** What one member may see of a Skirmish. */
import type { Biome } from '../../content/schema/terms.ts';
import type { MachineOutcome } from '../battle/outcome.ts';
import type { Side } from '../board/tile.ts';
import type { SkirmishRules } from '../skirmish/rules.ts';
import type { Verdict } from '../skirmish/verdict.ts';
import type { BoardSeat, BoardView } from './view.ts';

/** Its pieces stand as in its formation, which the second side's place on the field mirrors. */
export interface CampView extends BoardSeat {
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
  seats: CampView[];
  /** In the fight: who has the centre to themselves, and for how many seconds each side has had it. */
  centre: { holder: Side | null; seconds: number[] } | null;
  report: SkirmishReport | null;
}
