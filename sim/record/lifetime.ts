import type { Fact } from '../../content/schema/feats.ts';
import type { RecordedRun } from '../stored/record.ts';

export const LIFETIME_FIGURES = [
  'runs',
  'wins',
  'cores',
  'rounds',
  'kills',
  'dealt',
  'merges',
  'salvage',
  'lures',
  'rescues',
] as const;

/** `runs` holds each run once. */
export function lifetimeOf(runs: RecordedRun[]): Record<(typeof LIFETIME_FIGURES)[number], number> {
  const total = (countOf: (run: RecordedRun) => number) => runs.reduce((sum, run) => sum + countOf(run), 0);
  const totalOf = (fact: Fact) => total(({ facts }) => facts[fact] ?? 0);
  return {
    runs: runs.length,
    wins: total(({ won }) => Number(won)),
    cores: total(({ core }) => Number(core)),
    rounds: total(({ round }) => round),
    kills: totalOf('kills'),
    dealt: totalOf('dealt'),
    merges: totalOf('merges'),
    salvage: totalOf('salvage'),
    lures: totalOf('lures'),
    rescues: totalOf('rescues'),
  };
}
