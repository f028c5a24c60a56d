import fc from 'fast-check';
import { expect, test } from 'vitest';
import { wholeTerms } from '../../../../renderer/screens/workshop/design/wholeTerms.ts';
import { adviceOn } from '../../../../renderer/screens/workshop/range/advice.ts';
import { COST_TERMS, costOf } from '../../../../sim/workshop/cost.ts';
import { kitOfDesign } from '../../../../sim/workshop/design.ts';
import { rangeSpec, runTrial } from '../../../../sim/workshop/testRange.ts';
import { anyDesign, design } from '../../../sim/workshop/designs.ts';
import { ruleset } from '../../../support/ruleset.ts';

test('the terms that are shown add up to the cost, and none is negative or off by a whole point', () => {
  const bare = ruleset.parts.all.filter(({ kind, open }) => kind === 'chassis' && open);
  const property = fc.property(anyDesign, (unit) => {
    const cost = costOf(ruleset, kitOfDesign(ruleset, unit));
    const shown = wholeTerms(cost);
    expect(Object.values(shown).reduce((sum, term) => sum + term)).toBe(cost.total);
    expect(Math.min(...Object.values(shown))).toBeGreaterThanOrEqual(0);
    for (const term of COST_TERMS) expect(Math.abs(shown[term] - cost.terms[term])).toBeLessThan(1);
  });
  fc.assert(property, { seed: 4, numRuns: 200, examples: bare.map(({ id }) => [design(id)]) });
});

test('rounding never makes the premium negative', () => {
  const terms = { offence: 1.5, staying: 1.5, mobility: 1.6, power: 1.7, skill: 0, wits: 0 };
  expect(wholeTerms({ terms, total: 7 })).toEqual({
    offence: 1,
    staying: 2,
    mobility: 2,
    power: 2,
    skill: 0,
    wits: 0,
    premium: 0,
  });
});

test.each([
  [[], 'plain', /has no weapon/],
  [['flak-gun'], 'plain', /hits only flyers/],
  [['cleaver'], 'flying', /cannot hit flyers/],
  [['repair-beam'], 'plain', /friendly dummy/],
  [['laser'], 'plain', /^$/],
])('the range explains a trial of %j on the %s dummy', (weapons, dummy, advice) => {
  const unit = design('heron', 'dry-cell', 'sentry', ...weapons);
  expect(adviceOn(unit, { dummy }, runTrial(ruleset, rangeSpec(ruleset, unit, { dummy }))).join()).toMatch(
    advice,
  );
});
