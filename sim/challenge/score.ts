/** A run's score. It is the team's, and a team's deeds count as their mean, so that any two runs compare. */
import type { Ruleset } from '../../content/ruleset.ts';
import { SCORED_DEEDS, type ScoredDeed } from '../../content/schema/challenges.ts';
import type { Challenges, ExpeditionView, RoundRecord, SeatView } from '../api/expeditionView.ts';
import { at } from '../lookup.ts';
import { percentOf } from '../measures.ts';

export interface ScoreLine {
  kind: ScoredDeed | 'step' | 'twists';
  /** How often it was done. For `life`, `step` and `twists`, a percent. */
  count: number;
  points: number;
}

export interface Score {
  total: number;
  /** They add up to the total. One that is worth nothing is left out. */
  lines: ScoreLine[];
}

/** A match and a view both serve. */
type ScoredRun = Pick<ExpeditionView, 'step' | 'twists' | 'history' | 'results'> & {
  seats: Pick<SeatView, 'maxLife' | 'closed'>[];
};

/** Each seat does these for itself. */
const SHARED_OUT: ScoredDeed[] = ['kills', 'cleanWaves', 'wardens', 'objectives', 'lures'];

/** Before the results, it is the score so far. */
export function scoreOf(ruleset: Ruleset, run: ScoredRun): Score {
  const { points, steps } = ruleset.challenge.score;
  const counts = deedsOf(run);
  const seats = meanSeatsOf(run.history);
  const lines = SCORED_DEEDS.map((kind): ScoreLine => {
    const count = counts[kind];
    return {
      kind,
      count,
      points: Math.round((count * points[kind]) / (SHARED_OUT.includes(kind) ? seats : 1)),
    };
  });
  const addPercent = (kind: ScoreLine['kind'], count: number) =>
    lines.push({ kind, count, points: percentOf(totalOf(lines), count) });
  addPercent('step', at(steps, run.step - 1));
  addPercent('twists', sum(run.twists.map((id) => ruleset.twists.get(id).score)));
  return { total: totalOf(lines), lines: lines.filter((line) => line.points !== 0) };
}

function deedsOf({ history, results, seats }: ScoredRun): Record<ScoredDeed, number> {
  const fought = history.flatMap(({ kind, seats: all }) =>
    fightersOf(all).map((seat) => ({ kind, ...seat })),
  );
  const met = (kind: keyof Challenges) => fought.filter(({ challenges }) => challenges?.[kind]).length;
  const lastOfEachRound = history.filter(({ round }, index) => history[index + 1]?.round !== round);
  return {
    rounds: lastOfEachRound.filter(
      ({ kind, seats: all }) => kind !== 'core' && all.some(({ life }) => life > 0),
    ).length,
    kills: sum(
      fought.flatMap(({ machines, commander }) => [...machines, commander].map((each) => each?.kills ?? 0)),
    ),
    cleanWaves: fought.filter(({ kind, leaks }) => kind === 'wave' && leaks.length === 0).length,
    wardens: met('warden'),
    objectives: met('objective'),
    lures: met('lure'),
    victory: Number(results?.won === true),
    life: results?.won ? lifeAtVictoryOf(history, seats) : 0,
    core: Number(results?.core === 'won'),
  };
}

/** In percent. It is read before the hidden core, so that trying the core never costs points. */
function lifeAtVictoryOf(history: RoundRecord[], seats: ScoredRun['seats']): number {
  const after = history.find(({ kind }) => kind === 'assault')?.seats ?? [];
  const shares = seats.flatMap(({ closed, maxLife }, seat) =>
    closed ? [] : (after[seat]?.life ?? 0) / maxLife,
  );
  return Math.round((100 * sum(shares)) / shares.length);
}

/** A seat that is closed in mid-run counts for the rounds that it played. */
function meanSeatsOf(history: RoundRecord[]): number {
  const counts = history.filter(({ kind }) => kind === 'wave').map(({ seats }) => fightersOf(seats).length);
  return Math.max(1, sum(counts) / Math.max(1, counts.length));
}

const fightersOf = (seats: RoundRecord['seats']) => seats.filter(({ commander }) => commander !== null);
const totalOf = (lines: ScoreLine[]) => sum(lines.map(({ points }) => points));
const sum = (values: number[]) => values.reduce((total, each) => total + each, 0);
