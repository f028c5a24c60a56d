/** Whole runs with the invariants on. `FUZZ=500 npx vitest run test/fuzz/runs` plays 500. */
import fc from 'fast-check';
import { expect } from 'vitest';
import { measureRun } from '../../sim/balance/measureRun.ts';
import { atStep, STEPS } from '../../sim/challenge/steps.ts';
import { hashState } from '../../sim/hash.ts';
import { expeditionMode } from '../../sim/match/expedition.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import { ruleset } from '../support/ruleset.ts';
import { fuzz } from './fuzz.ts';

/** A random bot soon loses. A healed one has its life back in each prep, so that it blunders through every act. */
const PLAYERS = [
  { weight: 9, name: 'random', bot: 'random', lengths: ['short', 'full'] },
  { weight: 4, name: 'healed random', bot: 'random', lengths: ['short', 'full'], isHealed: true },
  { weight: 5, name: 'standard, short', bot: 'standard', lengths: ['short'] },
  { weight: 2, name: 'standard, full', bot: 'standard', lengths: ['full'] },
];

/** `npm test` has time only for the first. */
const KINDS = process.env.FUZZ ? PLAYERS : PLAYERS.slice(0, 1);

const anyRun = fc.noBias(
  fc.record({
    seed: fc.nat().map(String),
    step: fc.constantFrom(...STEPS),
    twists: fc.subarray(
      ruleset.twists.all.map(({ id }) => id),
      { maxLength: LIMITS.twists },
    ),
    players: fc.integer({ min: 1, max: LIMITS.seats }),
    kind: fc.oneof(...KINDS.map(({ weight, ...kind }) => ({ weight, arbitrary: fc.constant(kind) }))),
    roll: fc.nat(),
  }),
);

function expectRestorable(match) {
  const restored = expeditionMode.restore(ruleset, JSON.parse(JSON.stringify(match)));
  expect(hashState(restored.state)).toBe(hashState(match));
}

fuzz(
  'any run keeps its invariants to its end, and can then be saved',
  { cases: 1, meets: ['ended'] },
  anyRun,
  (run) => {
    const { seed, step, twists, players, kind, roll } = run;
    let match;
    const onCommand = (state) => {
      match = state;
      if (kind.isHealed && state.phase === 'prep') for (const seat of state.seats) seat.life = seat.maxLife;
    };
    const length = kind.lengths[roll % kind.lengths.length];
    const options = { seed, ...atStep(step), twists, players, length, bot: kind.bot, onCommand };
    const { won } = measureRun(ruleset, options, true);
    expectRestorable(match);
    return ['ended', won ? 'won' : 'lost', kind.name, `${players} seats`];
  },
);
