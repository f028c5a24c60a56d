import { describe, expect, it } from 'vitest';
import { QUESTIONS } from '../../content/schema/terms.ts';
import { recruitKit } from '../../sim/blueprint/catalogue.ts';
import { answeringParts } from '../../sim/expedition/queries/answers.ts';
import { ruleset } from '../support/ruleset.ts';

describe.each(QUESTIONS)('the question of %s', (question) => {
  const recruits = ruleset.units.all.filter(
    ({ id }) => answeringParts(ruleset, recruitKit(ruleset, id, 1), question).length > 0,
  );
  const isAnswer = ({ id }) => ruleset.parts.get(id).answers.includes(question);

  it('is answered by cheap and by dear recruits, and by at most a third of all', () => {
    expect(recruits.filter(({ tier }) => tier <= 2).length).toBeGreaterThanOrEqual(2);
    expect(recruits.filter(({ tier }) => tier >= 5).length).toBeGreaterThanOrEqual(2);
    expect(recruits.length).toBeLessThanOrEqual(ruleset.units.all.length / 3);
  });

  it('is answered by an early item, a part from the shop and a salvaged one', () => {
    expect(ruleset.items.all.filter(({ tier, origin }) => tier <= 2 && !origin).some(isAnswer)).toBe(true);
    expect(ruleset.refits.all.filter(({ from }) => !from).some(isAnswer)).toBe(true);
    expect(ruleset.refits.all.filter(({ from }) => from).some(isAnswer)).toBe(true);
  });
});
