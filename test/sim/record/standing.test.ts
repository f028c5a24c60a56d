import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { STEPS } from '../../../sim/challenge/steps.ts';
import { gainsOf } from '../../../sim/record/gains.ts';
import { nextGoal } from '../../../sim/record/goals.ts';
import { lifetimeOf } from '../../../sim/record/lifetime.ts';
import { recordFromFile } from '../../../sim/record/sharing.ts';
import { standingOf } from '../../../sim/record/standing.ts';
import { ruleset } from '../../support/ruleset.ts';
import { entry, recordOf } from './runs.ts';

const TODAY = '2026-03-01';
const win = (number, fields) => entry(number, { won: true, ...fields });
const daily = (number, date, fields) => entry(number, { daily: date, isOnLadder: false, ...fields });
const standing = (...runs) => standingOf(ruleset, recordOf(...runs));

test('the ladder holds the highest win of each doctrine and foundry, and no run that is off it', () => {
  const { wonSteps, stepsByDoctrine, stepsByFoundry } = standing(
    win(1, { step: 5 }),
    win(2, { step: 4, foundry: 'volt' }),
    entry(3, { step: 7 }),
    win(4, { step: 10, isOnLadder: false }),
  );
  expect(wonSteps).toEqual([4, 5]);
  expect(Object.fromEntries(stepsByDoctrine)).toEqual({ 'steady-hand': 5 });
  expect(Object.fromEntries(stepsByFoundry)).toEqual({ anvil: 5, volt: 4 });
});

test("a daily keeps its date's best score, whatever the clock said", () => {
  const { dailies } = standing(
    daily(1, TODAY, { score: 5, startedAt: 8e15 }),
    daily(2, TODAY, { score: 9, startedAt: 0 }),
    daily(3, '1999-12-31', { score: 7 }),
  );
  expect([dailies.get(TODAY).score, dailies.get('1999-12-31').score]).toEqual([9, 7]);
});

test('a record of version 1 reads as it was written', () => {
  const { data } = recordFromFile(readFileSync('test/electron/host/fixtures/record-1/record.json', 'utf8'));
  const { runs, medals, bosses } = standingOf(ruleset, data);
  expect(lifetimeOf(runs)).toMatchObject({ runs: 2, wins: 1, rounds: 14, kills: 420 });
  expect([[...medals], [...bosses]]).toEqual([[['first-trial', 3]], [['den-mother', 1]]]);
});

describe('what a run adds', () => {
  const gains = (run, ...others) => gainsOf(ruleset, recordOf(run, ...others), run);

  test('a first win adds a best, a step, a feat, its boss and its climbs', () => {
    expect(gains(win(1, { bosses: ['cauldron'] }))).toEqual([
      { kind: 'bestScore', score: 1000 },
      { kind: 'stepOpened', step: 5 },
      { kind: 'feat', id: 'beacon-held' },
      { kind: 'boss', id: 'cauldron' },
      { kind: 'doctrine', id: 'steady-hand', step: 4 },
      { kind: 'foundry', id: 'anvil', step: 4 },
    ]);
  });

  test('the same again adds nothing, though the clock has been set back', () => {
    expect(gains(win(2, { startedAt: 0 }), win(1))).toEqual([]);
  });

  test('a step that is always open is no news', () => {
    expect(gains(win(2, { step: 6 }), win(1, { step: 5 })).map(({ kind }) => kind)).toEqual([
      'doctrine',
      'foundry',
    ]);
  });
});

describe('the next goal', () => {
  const goal = (runs, justPlayed?, trials = []) =>
    nextGoal(ruleset, standingOf(ruleset, { runs, trials }), TODAY, justPlayed);
  const medals = (medal) => ruleset.trials.all.map(({ id }) => ({ id, medal }));

  test('is a first win, then the daily, and then the step above', () => {
    expect(goal([])).toEqual({ kind: 'step', step: 4 });
    expect(goal([win(1)])).toEqual({ kind: 'daily', date: TODAY });
    expect(goal([win(1), daily(2, TODAY)])).toEqual({ kind: 'step', step: 5 });
  });

  test("is today's daily, though a later one has been played", () => {
    expect(goal([win(1), daily(2, '2027-01-01')])).toEqual({ kind: 'daily', date: TODAY });
  });

  test('after a win is the step above', () => {
    expect(goal([win(1)], win(1))).toEqual({ kind: 'step', step: 5 });
  });

  test('after a loss is a trial, or else the feat that a win came nearest to', () => {
    expect(goal([entry(1)], entry(1))).toEqual({ kind: 'trial', id: ruleset.trials.all[0].id });
    const refits = ruleset.feats.get('scrap-smith').least.refits - 1;
    const runs = [win(1, { facts: { ...entry(1).facts, refits } }), daily(2, TODAY)];
    expect(goal(runs, runs[1], medals(1))).toEqual({ kind: 'feat', id: 'scrap-smith' });
  });

  test('is there when all has been done', () => {
    const runs = [...STEPS.map((step) => win(step, { step })), daily(99, TODAY)];
    const done = standingOf(ruleset, { runs, trials: medals(3) });
    for (const { id } of ruleset.feats.all) done.feats.set(id, runs[0]);
    expect(nextGoal(ruleset, done, TODAY, runs[0])).toEqual({ kind: 'daily', date: TODAY });
  });
});
