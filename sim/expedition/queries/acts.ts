import type { ExpeditionView, Site } from '../../api/expeditionView.ts';

export interface Act {
  /** Counted from 1. */
  act: number;
  /** Its first and last rounds. */
  first: number;
  last: number;
  /** Null until the team has chosen it. */
  site: Site | null;
}

/** Every act of a run, played or not. */
export function actsOf({ acts, sites }: Pick<ExpeditionView, 'acts' | 'sites'>): Act[] {
  return acts.map((last, index) => ({
    act: index + 1,
    first: (acts[index - 1] ?? 0) + 1,
    last,
    site: sites[index] ?? null,
  }));
}

export function objectiveRoundOf(
  { objectiveRounds }: Pick<ExpeditionView, 'objectiveRounds'>,
  { first, last }: Act,
): number | undefined {
  return objectiveRounds.find((round) => round >= first && round <= last);
}
