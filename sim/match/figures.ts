import { frameOf } from '../battle/view/buildFrame.ts';
import { mindsOf, type Mind } from '../battle/view/debugIntents.ts';
import { hashState } from '../hash.ts';
import type { Match } from './match.ts';

/** The debug figures that need no clock. `tick` is the match's own, for when no battle runs. */
export function figuresOf(
  match: Pick<Match, 'state' | 'seed' | 'battle'>,
  tick: number,
): Omit<DebugFigures, 'microsPerTick'> {
  const battle = match.battle?.state;
  const counts = battle?.fields.map((_, field) => frameOf(battle, field, []).units.length) ?? [];
  return {
    tick: battle?.tick ?? tick,
    units: counts.reduce((sum, count) => sum + count, 0),
    seed: match.seed,
    hash: hashState(match.state),
    minds: battle ? mindsOf(battle) : [],
  };
}

export interface DebugFigures {
  /** Of the running battle, or else of the match. */
  tick: number;
  /** The mean over the ticks since the last figures. Null until a tick has been timed. */
  microsPerTick: number | null;
  units: number;
  seed: string;
  hash: string;
  /** By field. */
  minds: Mind[][];
}
