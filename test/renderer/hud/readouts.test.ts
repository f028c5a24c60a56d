import { expect, test } from 'vitest';
import { advantageOf } from '../../../renderer/hud/card/advantage.ts';
import { artIcon, bondIcon, doctrineIcon, itemIcon } from '../../../renderer/kit/gameIcons.ts';
import { splitRule } from '../../../renderer/hud/ruleWords.ts';
import { nameOf } from '../../../renderer/text/describe/index.ts';
import { roundsFought } from '../../../sim/expedition/queries/rounds.ts';
import { ruleset } from '../../support/ruleset.ts';
import { loadNamedIcons } from '../../../renderer/kit/namedIconStore.ts';

await loadNamedIcons();

test.each([
  ['attack', 12, 'better'],
  ['attack', 8, 'worse'],
  ['interval', 8, 'better'],
  ['interval', 12, 'worse'],
  ['vulnerability', 12, 'worse'],
  ['armour', 10, null],
])('%s at %d against a base of 10 is %s', (stat, value, advantage) => {
  expect(advantageOf(stat, { base: 10, value })).toBe(advantage);
});

test("a round's damage includes what bonds, the doctrine and cards dealt", () => {
  const deeds = { machines: [{ piece: 7, dealt: 50 }], commander: { dealt: 30 }, salvage: [], leaks: [] };
  expect(roundsFought([{ round: 1, seats: [deeds] }], 0)).toMatchObject([{ dealt: 80 }]);
});

test('a wave and its joint defence read as one round, with only the leaks that nobody stopped', () => {
  const record = (round, life, lost, dealt, leaks) => ({
    round,
    seats: [{ life, lost, earned: 1, salvage: [], machines: [{ piece: 7, dealt }], leaks }],
  });
  const history = [record(1, 30, 0, 50, []), record(2, 30, 0, 100, ['a', 'b']), record(2, 29, 1, 20, ['b'])];
  expect(roundsFought(history, 0)).toMatchObject([
    { round: 1, life: 30, lost: 0, dealt: 50 },
    {
      round: 2,
      life: 29,
      lost: 1,
      earned: 2,
      dealt: 120,
      leaks: ['b'],
      machines: [{ piece: 7, dealt: 120 }],
    },
  ]);
});

test.each([
  ['bonds', bondIcon],
  ['items', itemIcon],
  ['arts', artIcon],
  ['doctrines', doctrineIcon],
])('no two %s share an icon', (kind, iconOf) => {
  const ids = ruleset[kind].all.map(({ id }) => id);
  const firstWithSameIcon = (id) => ids.find((other) => iconOf(other) === iconOf(id));
  expect(ids.filter((id) => firstWithSameIcon(id) !== id)).toEqual([]);
});

test('rule text is split at its numbers and terms, and loses no letter', () => {
  const item = nameOf('item', ruleset.items.all[0].id);
  const line = `Freezes for 1.5 s, gives +20% and ${item}; antifreeze is no term.`;
  const pieces = splitRule(line);
  expect(pieces.map(({ text }) => text).join('')).toBe(line);
  expect(pieces.filter(({ isNumber }) => isNumber).map(({ text }) => text)).toEqual(['1.5', '+20%']);
  expect(pieces.flatMap(({ meaning }) => meaning?.name ?? [])).toEqual([nameOf('status', 'freeze'), item]);
});
