import fc from 'fast-check';
import { expect, test } from 'vitest';
import { hashNumber } from '../../sim/hash.ts';

/** `FUZZ=100 npx vitest run test/fuzz` tries a hundred times as many cases, and counts their endings. `FUZZ_SEED` gives other ones. */
const SCALE = Number(process.env.FUZZ ?? 1);
const SEED = Number(process.env.FUZZ_SEED ?? 7);

/**
 * A seeded property. `check` says how each case ended, and every ending in `meets` must occur, so that a generator
 * which has stopped reaching the code behind a reader fails.
 */
export function fuzz(name, { cases, meets }, arbitrary, check) {
  test(name, { timeout: 60_000 * SCALE }, async () => {
    const met = new Map();
    const property = fc.asyncProperty(arbitrary, async (sample) => {
      for (const ending of [await check(sample)].flat()) met.set(ending, (met.get(ending) ?? 0) + 1);
    });
    await fc.assert(property, { seed: hashNumber(name, SEED), numRuns: cases * SCALE, endOnFailure: true });
    if (SCALE > 1) console.log(Object.fromEntries(met));
    expect([...met.keys()]).toEqual(expect.arrayContaining(meets));
  });
}

/** Gives the code of a refusal, which must have a sentence among these and a value for each of its gaps. */
export function worded(sentences, { code, values = {} }) {
  expect(Object.keys(sentences)).toContain(code);
  const gaps = Array.from(sentences[code].matchAll(/{{(\w+)/g), ([, gap]) => gap);
  for (const gap of gaps) expect(typeof values[gap], `${gap} of ${code}`).toMatch(/string|number/);
  return code;
}
