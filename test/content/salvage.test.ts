/** What the game's own enemies yield. */
import { expect, it } from 'vitest';
import { QUESTIONS } from '../../content/schema/terms.ts';
import { salvageOf } from '../../sim/expedition/salvage.ts';
import { ruleset } from '../support/ruleset.ts';

const enemies = ruleset.enemies.all;
const common = enemies.filter(({ elite, fromRound }) => !elite && fromRound !== undefined);
const special = enemies.filter(
  ({ id, elite }) => elite || ruleset.objectives.all.some(({ enemy }) => enemy === id),
);
const salvageOfAll = (some) => [...new Set(some.flatMap(({ id }) => salvageOf(ruleset, id)))];

it.each(common)('$id carries salvage, of tier 4 at most', ({ id }) => {
  const tiers = salvageOf(ruleset, id).map(({ tier }) => tier);
  expect(tiers).not.toEqual([]);
  expect(Math.max(...tiers)).toBeLessThanOrEqual(4);
});

it.each(special)('the richest part of $id is of a top tier, and no other enemy has it', (enemy) => {
  const tier = ruleset.wardens.find(enemy.id) ? 6 : 5;
  const richest = salvageOf(ruleset, enemy.id).filter((part) => part.tier >= tier);
  expect(richest).toMatchObject([{ tier }]);
  expect(enemies.filter(({ parts }) => parts.includes(richest[0].from))).toEqual([enemy]);
});

it.each(ruleset.families.all)('the common $id carry four parts or more', ({ id }) => {
  expect(salvageOfAll(common.filter(({ family }) => family === id)).length).toBeGreaterThanOrEqual(4);
});

it.each(QUESTIONS)('a family that asks about %s carries an answer to it', (question) => {
  const askers = enemies.filter(({ family }) => ruleset.families.get(family).question === question);
  expect(salvageOfAll(askers).flatMap(({ id }) => ruleset.parts.get(id).answers)).toContain(question);
});
