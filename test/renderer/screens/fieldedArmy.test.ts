import { expect, test } from 'vitest';
import {
  fingerprintOf,
  needsMuster,
  identifyFielded,
} from '../../../renderer/screens/armyChoice/fieldedArmy.ts';
import { MODES } from '../../../sim/match/modes.ts';
import { armyOf, design } from '../../sim/workshop/designs.ts';
import { ruleset } from '../../support/ruleset.ts';

const own = (id, ...weapons) => ({
  id,
  isOwn: true,
  army: { ...armyOf(...weapons.map((weapon) => design('heron', 'dry-cell', 'sentry', weapon))), name: id },
});
const [first, fielded, edited] = [own('a', 'autogun'), own('b', 'laser'), own('b', 'laser', 'laser')];

/** The first seat's view of itself, with that army mustered or, without one, after the clock has run out. */
function playerWith(army?) {
  const seats = ['Al', 'Bo'].map((name) => ({ name, kind: 'human' }));
  const match = MODES.skirmish.start(ruleset, { options: { mode: 'skirmish', seed: '1' }, seats });
  if (army) match.apply({ type: 'command', seat: 0, command: { type: 'muster', army } });
  else while (!match.battle) match.advance();
  return match.view(0).seats[0];
}

test('an army stays on the field until it is edited or another is chosen', () => {
  const player = playerWith(fielded.army);
  const due = [fielded, edited, first].map((chosen) => needsMuster(player, chosen, fingerprintOf(fielded)));
  expect(due).toEqual([false, true, true]);
});

test('a lent army gives way to the chosen one', () => {
  expect(needsMuster(playerWith(), fielded, null)).toBe(true);
});

test.each([
  ['is in the library', [first, fielded], fielded, false],
  ['has been edited since', [first, edited], edited, true],
  ['is not in the library', [first], first, false],
])('a new tab finds an army on the field that %s', (_, candidates, chosen, isDue) => {
  const player = playerWith(fielded.army);
  const { army, mustered } = identifyFielded(player, candidates, first);
  expect([army, needsMuster(player, chosen, mustered)]).toEqual([chosen.id, isDue]);
});
