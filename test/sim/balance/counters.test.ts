import { expect, it } from 'vitest';
import { QUESTIONS } from '../../../content/schema/terms.ts';
import { ARMY_SIZES, randomArmy, withAnswers, withoutAnswers } from '../../../sim/balance/randomArmies.ts';
import { summarise } from '../../../sim/balance/rowResult.ts';
import { costOfWave } from '../../../sim/balance/waveCost.ts';
import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { answeringParts } from '../../../sim/expedition/queries/answers.ts';
import { createStream } from '../../../sim/random.ts';
import { ruleset } from '../../support/ruleset.ts';

const pricesOf = ({ machines }) =>
  machines.map(({ of, level, items }) => [
    ruleset.units.get(of).tier,
    level,
    items.map((id) => ruleset.items.get(id).price),
  ]);

function answers({ of, level, items }, question) {
  const worn = items.map((part) => ({ part, level: 1 }));
  return answeringParts(ruleset, recruitKit(ruleset, of, level, worn), question).length > 0;
}

it.each(QUESTIONS)('twin armies cost the same, and differ in their answers to %s', (question) => {
  for (const size of ARMY_SIZES) {
    const stream = createStream(size.round, question);
    const army = randomArmy(ruleset, stream, size);
    const [armed, unarmed] = [withAnswers, withoutAnswers].map((twin) =>
      twin(ruleset, stream, army, question),
    );
    const count = ({ machines }) => machines.filter((machine) => answers(machine, question)).length;
    expect([pricesOf(armed), pricesOf(unarmed)]).toEqual([pricesOf(army), pricesOf(army)]);
    expect(count(unarmed)).toBe(0);
    expect(count(armed)).toBeGreaterThanOrEqual(size.tiers.length / 3);
  }
});

it('a wave costs an empty board all that a round can', () => {
  const army = { size: ARMY_SIZES[1], foundry: 'anvil', machines: [] };
  expect(costOfWave(ruleset, '1', 'hounds', army)).toBe(ruleset.expedition.leakCap);
});

it('the score of a family is the ratio of the life lost over all seeds', () => {
  const trials = [
    [1, 0],
    [0, 0],
    [0, 8],
    [1, 0],
  ].map(([armed, unarmed]) => ({
    score: 0,
    lifeLost: { withAnswers: armed, withoutAnswers: unarmed },
  }));
  expect(summarise(ruleset, 'hounds', trials)).toMatchObject({
    score: 0.25,
    lifeLost: { withAnswers: 0.5, withoutAnswers: 2 },
  });
});
