import { expect, test } from 'vitest';
import { searchLadder } from '../../../sim/balance/ladderSearch.ts';
import { armyOf as copiesOf } from '../../../sim/balance/oneDesignArmies.ts';
import { skirmishMode } from '../../../sim/match/skirmish.ts';
import { rulesOf } from '../../../sim/skirmish/rules.ts';
import { fightOut } from '../../../sim/skirmish/verdict.ts';
import { builtInArmy, costOfArmy, faultsOfArmy } from '../../../sim/workshop/army.ts';
import { ruleset } from '../../support/ruleset.ts';
import { design } from '../workshop/designs.ts';

const { caps } = rulesOf(ruleset);
const ladder = ruleset.armies.all.map((army) => builtInArmy(army));
const upperHalf = ladder.slice(8);
const armyCalled = (id) => builtInArmy(ruleset.armies.get(id));

test('the ladder has 16 armies within the caps, and the upper half spends all but a hundredth', () => {
  expect(ladder.map((army) => faultsOfArmy(ruleset, army, caps))).toEqual(Array(16).fill([]));
  expect(upperHalf.filter((army) => costOfArmy(ruleset, army) < 0.99 * caps.cost)).toEqual([]);
});

test('eleven cloaked Spires are over the cap, and would not sweep the ladder even so', () => {
  const parts = 'arc-coil cloak overdrive tungsten-tips reactor capacitor skywatch blackout'.split(' ');
  const spire = design('spire', ...parts);
  const tiles = [3, 2].flatMap((x) => [3, 2, 4, 1, 5, 0, 6].map((z) => ({ x, z }))).slice(0, 11);
  const spires = { name: '', units: tiles.map((tile) => ({ ...spire, tile, facing: 'east' })) };
  expect(faultsOfArmy(ruleset, spires, caps)).toMatchObject([{ fault: 'overCostCap' }]);
  expect(
    upperHalf.filter((army) => fightOut(ruleset, '1', [spires, army]).winner === 1).length,
  ).toBeGreaterThan(4);
});

test.each([
  ['foxholes', 'mirage'],
  ['phantoms', 'deep-freeze'],
  ['convoy', 'mirage'],
  ['deep-freeze', 'night-watch'],
  ['mirage', 'phantoms'],
  ['bell-towers', 'convoy'],
  ['night-watch', 'phantoms'],
])('%s loses to %s, which has what its weakness names', (loser, winner) => {
  expect(fightOut(ruleset, '1', [armyCalled(winner), armyCalled(loser)]).winner).toBe(0);
});

test('the citadel loses to one machine that holds the centre', () => {
  const seats = ['human', 'bot'].map((kind) => ({ name: kind, kind }));
  const match = skirmishMode.start(ruleset, { options: { seed: '1', rival: 'citadel' }, seats });
  const send = (command) => expect(match.apply({ type: 'command', seat: 0, command })).toBeNull();
  const holder = {
    ...design('kestrel', 'stinger', 'dry-cell', 'sentry'),
    tile: { x: 3, z: 3 },
    facing: 'east',
  };
  send({ type: 'muster', army: { name: '', units: [holder] } });
  send({ type: 'ready', ready: true });
  const { id } = match.battle.state.fields[0].teams[0].units.find(({ piece }) => piece === 1);
  send({ type: 'orderMove', unit: id, to: { x: 5, z: 3 } });
  while (match.battle) match.advance();
  expect(match.view(0).report.verdict).toMatchObject({ winner: 0, by: 'centre' });
});

test('the search gives an army within the caps, and says of each rung whether that beat it', () => {
  const lowest = { ...ruleset, armies: { all: ruleset.armies.all.slice(0, 2) } };
  const find = searchLadder(lowest, '1', { starts: 1, generations: 1, changes: 4, maps: 1 });
  expect(faultsOfArmy(ruleset, copiesOf(ruleset, find), caps)).toEqual([]);
  expect(find).toMatchObject({ beaten: ['militia', 'gun-line'], unbeaten: [] });
});
