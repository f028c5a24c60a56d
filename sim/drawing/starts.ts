/** What a drawing begins as, and the waves and squads that it can be dealt. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Level } from '../../content/schema/terms.ts';
import type { TrialSetup } from '../../content/schema/trials.ts';
import { drawBriefing } from '../expedition/briefing.ts';
import { roundsOf, stageOf } from '../expedition/calendar.ts';
import { drawWave } from '../expedition/waves.ts';
import { clamp } from '../measures.ts';
import { createStream, shuffled } from '../random.ts';
import { DRAWING_LIMITS, type Drawing, type DrawnMap, type Puzzle } from './drawing.ts';

export const BLANK_MAP: DrawnMap = {
  biome: 'meadow',
  rows: [
    '  ........  ',
    ' .......... ',
    '............',
    '............',
    '............',
    ' ...........',
    ' .......... ',
    '  ........  ',
  ],
  beacon: 3,
  gates: [
    { x: 11, z: 2 },
    { x: 11, z: 5 },
  ],
};

const FIRST_SEED = 'drawing';

/** It can be played at once, against the wave of a first round. */
export function drawingOfMap(ruleset: Ruleset, { biome, rows, beacon, gates }: DrawnMap): Drawing {
  return {
    kind: 'map',
    name: '',
    task: '',
    hint: '',
    map: { biome, rows, beacon, gates },
    machines: squadOfRound(ruleset, 1, FIRST_SEED),
    items: [],
    parts: [],
    earthworks: [],
    arts: [],
    ...waveOfRound(ruleset, 1, gates.length, FIRST_SEED),
    gold: 'seconds',
    solution: null,
  };
}

/** Without its solution, which would be given away. */
export function drawingOfTrial(ruleset: Ruleset, trial: TrialSetup): Drawing {
  const { map, machines, items, parts, earthworks, arts, wave, growth, seconds } = trial;
  const puzzle = { machines, items, parts, earthworks, arts, wave, growth, seconds };
  return { ...drawingOfMap(ruleset, map), ...puzzle, kind: 'trial' };
}

/** The rounds of a full run that have no boss, from 1. */
export function waveRoundsOf(ruleset: Ruleset): number[] {
  return Array.from({ length: roundsOf(ruleset, 'full') - 1 }, (_, index) => index + 1);
}

/** A wave that a run could meet in that round, through so many gates in turn. */
export function waveOfRound(
  ruleset: Ruleset,
  round: number,
  gates: number,
  seed: string,
): Pick<Puzzle, 'wave' | 'growth' | 'seconds'> {
  const calendar = { length: 'full', round } as const;
  const setting = { ...calendar, ...drawBriefing(ruleset, seed, 'full'), seed, step: 1, twists: [] };
  const { health, attack, battleSeconds } = stageOf(ruleset, calendar);
  const { gapSeconds, groupSeconds } = ruleset.expedition.waves;
  const wave = drawWave(ruleset, setting, [])
    .groups.slice(0, DRAWING_LIMITS.groups)
    .map(({ enemy, count, second }, index) => ({
      enemy,
      count: Math.min(count, DRAWING_LIMITS.groupSize),
      gate: index % gates,
      second,
      gap: Math.round(Math.min(gapSeconds, groupSeconds / count) * 10) / 10,
    }));
  return { wave, growth: { health, attack }, seconds: Math.min(battleSeconds, DRAWING_LIMITS.seconds) };
}

/** About as many machines as a run has by that round, of the tiers and the rank that it has reached. */
export function squadOfRound(ruleset: Ruleset, round: number, seed: string): Puzzle['machines'] {
  const topTier = Math.ceil(round / 2);
  const rank: Level = round > 8 ? 3 : round > 2 ? 2 : 1;
  return shuffled(createStream(seed, 'squad'), ruleset.units.all)
    .toSorted((a, b) => Number(a.tier > topTier) - Number(b.tier > topTier))
    .slice(0, clamp(round + 2, 1, DRAWING_LIMITS.machines))
    .map(({ id }) => ({ unit: id, rank }));
}
