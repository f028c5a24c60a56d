import { expect, test } from 'vitest';
import { comparedWith, figuresOf } from '../../../../renderer/screens/workshop/design/figures.ts';
import {
  fittingFor,
  loadOf,
  openParts,
  slotFor,
  slotsOf,
  starterOn,
  withEveryLevel,
  withFitting,
} from '../../../../renderer/screens/workshop/design/slots.ts';
import { cardOfKit } from '../../../../sim/battle/view/inspect.ts';
import { faultsOfDesign, kitOfDesign } from '../../../../sim/workshop/design.ts';
import { design } from '../../../sim/workshop/designs.ts';
import { ruleset } from '../../../support/ruleset.ts';

const crab = (...parts) => design('crab', 'dry-cell', 'charger', ...parts).blueprint;
const weapons = (blueprint) =>
  slotsOf(blueprint)
    .filter(({ kind }) => kind === 'weapon')
    .map(({ fitting }) => fitting?.part);
const cardOf = (...parts) =>
  cardOfKit(ruleset, kitOfDesign(ruleset, design('colossus', 'charger', ...parts)));

test('every chassis starts as a machine that can be built', () => {
  for (const { id } of openParts('chassis'))
    expect(faultsOfDesign(ruleset, { blueprint: starterOn(id) }), id).toEqual([]);
});

test('a part goes to the slot that was picked, else to an empty one, else to the last', () => {
  expect(slotFor(crab('cleaver'), 'weapon', 0).index).toBe(0);
  expect(slotFor(crab('cleaver'), 'weapon', null).index).toBe(1);
  expect(slotFor(crab('cleaver', 'laser'), 'weapon', null).fitting.part).toBe('laser');
  expect(slotFor(design('heron').blueprint, 'armour', null)).toBeNull();
});

test('fitting replaces one part, and removing moves the later ones up', () => {
  const armed = crab('cleaver', 'laser');
  const first = { kind: 'weapon', index: 0 };
  expect(weapons(withFitting(armed, first, { part: 'autogun', level: 1 }))).toEqual(['autogun', 'laser']);
  expect(weapons(withFitting(armed, first, null))).toEqual(['laser', undefined]);
});

test('a smaller chassis loses no part: what has no slot is marked until it is removed', () => {
  const moved = withFitting(
    crab('cleaver', 'laser'),
    { kind: 'chassis', index: 0 },
    { part: 'scamp', level: 1 },
  );
  expect(slotsOf(moved).filter(({ isSurplus }) => isSurplus)).toMatchObject([{ fitting: { part: 'laser' } }]);
});

test("a new part takes the level of the one that it replaces, or else the chassis's", () => {
  const second = withEveryLevel(crab(), 2);
  const mixed = withFitting(second, { kind: 'weapon', index: 0 }, { part: 'cleaver', level: 3 });
  expect(fittingFor(mixed, slotFor(mixed, 'weapon', 0), 'laser').level).toBe(3);
  expect(fittingFor(mixed, slotFor(mixed, 'weapon', 1), 'laser').level).toBe(2);
});

test('the weight that is shown is the one that the rules refuse', () => {
  const heavy = design('scamp', 'howitzer', 'reactor', 'charger');
  expect(faultsOfDesign(ruleset, heavy)).toEqual([{ fault: 'overweight', ...loadOf(heavy.blueprint) }]);
});

test("a gun's figure runs from its own attack, through its ammunition, to the final one", () => {
  const [plain] = figuresOf(cardOf('autogun'), { kind: 'weapon', index: 0 });
  const card = cardOf('autogun', 'heavy-slugs');
  const [{ stat, chain }] = figuresOf(card, { kind: 'weapon', index: 0 });
  expect([stat, chain.base]).toEqual(['attack', plain.chain.value]);
  expect(chain.value).toBeGreaterThan(chain.base);
  expect(chain.modifiers.map(({ source }) => source.id)).toEqual(['heavy-slugs']);
  expect(figuresOf(card, { kind: 'augment', index: 0 })[0]).toEqual({ stat, chain });
});

test("with two batteries, each one's chain names the other and adds up", () => {
  const [{ chain }] = figuresOf(cardOf('dry-cell', 'dynamo'), { kind: 'battery', index: 1 });
  expect(chain.modifiers.map(({ source }) => source.id)).toEqual(['dry-cell']);
  expect(chain.base + chain.modifiers[0].flat).toBe(chain.value);
});

test('a preview differs only by what the tried part changes', () => {
  const {
    stats,
    weapons: [gun],
  } = comparedWith(cardOf('autogun', 'heavy-slugs', 'scrap-plate'), cardOf('autogun', 'heavy-slugs'));
  expect(stats.armour.value).toBeGreaterThan(stats.armour.base);
  expect(gun.attack.value).toBe(gun.attack.base);
});
