import fc from 'fast-check';
import { expect } from 'vitest';
import { runSetupOf } from '../../sim/challenge/setup.ts';
import { atStep, STEPS } from '../../sim/challenge/steps.ts';
import { fromChallengeCode, toChallengeCode } from '../../sim/stored/challengeCodes.ts';
import { readCode, writeCode } from '../../sim/stored/codeText.ts';
import { optionsSchema } from '../../sim/api/options.ts';
import { LIMITS } from '../../sim/validation/limits.ts';
import { OPTIONS } from '../electron/host/support/client.ts';
import { ruleset } from '../support/ruleset.ts';
import { anyWound, damage } from './damage.ts';
import { fuzz } from './fuzz.ts';

const PREFIX = 'CLIMB';

const anyCode = fc
  .record({
    seed: fc.constantFrom('1', 'rivet', '高原'),
    step: fc.constantFrom(...STEPS),
    length: fc.constantFrom('full', 'short'),
    twists: fc.subarray(
      ruleset.twists.all.map(({ id }) => id),
      { maxLength: LIMITS.twists },
    ),
    seats: fc.integer({ min: 1, max: LIMITS.seats }),
    score: fc.nat(LIMITS.score),
  })
  .map(({ seats, score, step, ...choices }) => {
    const setup = runSetupOf(ruleset, { ...choices, ...atStep(step) });
    return toChallengeCode(ruleset, { ...setup, seats: Array.from({ length: seats }) }, score);
  });

fuzz(
  'a damaged challenge code never gives another challenge',
  { cases: 60, meets: ['brokenCode', 'noCode'] },
  fc.tuple(anyCode, anyWound),
  ([code, wound]) => {
    const read = fromChallengeCode(ruleset, String(damage(code, wound)));
    if (!read.why) expect(read).toEqual(fromChallengeCode(ruleset, code));
    return read.why ?? 'read';
  },
);

fuzz(
  'a sound code with damaged bytes is refused, or gives options that a host takes',
  { cases: 150, meets: ['read', 'brokenCode', 'unknownTwist', 'newerCode'] },
  fc.tuple(anyCode, anyWound),
  ([code, wound]) => {
    const read = fromChallengeCode(ruleset, writeCode(PREFIX, damage(readCode(PREFIX, code), wound)));
    if (!read.why) expect(optionsSchema.safeParse({ ...OPTIONS, ...read.choices }).error).toBeUndefined();
    return read.why ?? 'read';
  },
);
