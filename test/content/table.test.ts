import { describe, expect, it } from 'vitest';
import { cardSchema } from '../../content/schema/roster.ts';
import { familySchema } from '../../content/schema/rust.ts';
import { BIOMES } from '../../content/schema/terms.ts';
import { bossKit, enemyKit } from '../../sim/blueprint/catalogue.ts';
import { ruleset } from '../support/ruleset.ts';

const distinct = (values) => new Set(values);

it.each([
  ['units', 60],
  ['bonds', 14],
  ['items', 40],
  ['doctrines', 16],
  ['cards', 40],
  ['arts', 12],
  ['enemies', 36],
  ['families', 6],
  ['maps', 8],
])('the game has its %s: at least %i', (kind, count) => {
  expect(ruleset[kind].all.length).toBeGreaterThanOrEqual(count);
});

it('at least 90 parts are open to players', () => {
  expect(ruleset.parts.all.filter((part) => part.open).length).toBeGreaterThanOrEqual(90);
});

it('there are four bosses and two hidden ones, with marked attacks and a giant among them', () => {
  const kits = ruleset.bosses.all.map(({ id }) => bossKit(ruleset, id));
  expect(ruleset.bosses.all.filter((boss) => !boss.hidden)).toHaveLength(4);
  expect(ruleset.bosses.all.filter((boss) => boss.hidden)).toHaveLength(2);
  expect(kits.map((kit) => kit.size)).toContain(3);
  for (const { rules } of kits)
    expect(rules.flatMap(({ effect }) => effect.do.map(({ act }) => act))).toContain('strike');
});

it('maps cover every biome, families every question and cards every kind', () => {
  expect(distinct(ruleset.maps.all.map((map) => map.biome))).toEqual(distinct(BIOMES));
  expect(distinct(ruleset.families.all.map((family) => family.question))).toEqual(
    distinct(familySchema.shape.question.options),
  );
  expect(distinct(ruleset.cards.all.map((card) => card.kind))).toEqual(
    distinct(cardSchema.shape.kind.options),
  );
});

describe.each(ruleset.families.all)('the family $id', ({ id }) => {
  const members = ruleset.enemies.all.filter((enemy) => enemy.family === id);

  it('has an enemy for the first round, and an elite', () => {
    expect(members.map((enemy) => enemy.fromRound)).toContain(1);
    expect(members.map((enemy) => enemy.elite)).toContain(true);
  });

  it('has a common enemy that punishes a huddle', () => {
    const takesInSeveral = (step) =>
      (step.to.who === 'foes' && step.to.radius && step.to.count !== 1) ||
      step.do.some((action) => action.radius);
    const punishers = members
      .filter((enemy) => !enemy.elite)
      .map((enemy) => enemyKit(ruleset, enemy.id))
      .filter(
        (kit) =>
          kit.weapons.some((weapon) => weapon.splash >= 1) ||
          [...kit.rules.map((rule) => rule.effect), ...(kit.skill?.steps ?? [])].some(takesInSeveral),
      );
    expect(punishers).not.toEqual([]);
  });
});
