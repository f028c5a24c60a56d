import { expect, test } from 'vitest';
import { searchLadder } from '../../../sim/balance/ladderSearch.ts';
import { armyOf as copiesOf } from '../../../sim/balance/oneDesignArmies.ts';
import { fightWithOrders } from '../../../sim/balance/orderedFight.ts';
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

/** Each has what the army's weakness names. They are written as a formation, then `part:level` with the chassis first. */
test.each([
  [
    'mirage',
    'spread',
    'colossus:3 laser:1 capacitor:3 ablative-shell:3 stalker:3 star-shell:3 capacitor:3 salvaged-frost-nozzle:2 tungsten-tips:3 spiked-plate:2',
  ],
  [
    'deep-freeze',
    'line',
    'blimp:1 reactor:3 reactor:3 ablative-shell:1 tungsten-tips:3 salvaged-mirror-back:1 ring-of-fire:3 stalker:1',
  ],
  [
    'evergreen',
    'line',
    'blimp:1 laser:1 capacitor:2 ablative-shell:3 charger:3 star-shell:3 reactor:2 proximity-fuse:3 thrusters:3',
  ],
  [
    'foxholes',
    'rear',
    'mammoth:3 dynamo:2 reactor:3 titan-core:3 salvaged-pavise:1 salvaged-blackout:2 skywatch:3 thrusters:1',
  ],
  ['bell-towers', 'line', 'blimp:3 laser:2 scavenger-cell:2 ablative-shell:3 charger:3 star-shell:2'],
  [
    'phantoms',
    'line',
    'colossus:1 capacitor:3 stalker:3 salvaged-blackout:1 quake-hammer:3 reactor:3 composite:3 thrusters:3 spiked-plate:3',
  ],
  [
    'titans',
    'line',
    'colossus:1 repair-mist:2 salvaged-mortar-tube:1 reactor:1 salvaged-mirror-back:3 tungsten-tips:3 sentry:3 war-horn:3 reactor:1',
  ],
  [
    'night-watch',
    'rear',
    'colossus:1 repair-mist:3 salvaged-mortar-tube:1 reactor:1 salvaged-mirror-back:3 tungsten-tips:3 sentry:3 war-horn:3 reactor:2 insulation:3',
  ],
  ['siege-train', 'line', 'pillbox:1 reactor:3 charger:3 moult:2 salvaged-shroud:3 salvaged-sapper-kit:2'],
  [
    'convoy',
    'spread',
    'blimp:3 howitzer:1 capacitor:3 capacitor:3 ablative-shell:2 scope:2 salvaged-furnace-bellows:1 junk-shot:3 skirmisher:3',
  ],
  [
    'citadel',
    'line',
    'blimp:2 repair-mist:3 salvaged-frost-nozzle:2 reactor:1 reactor:3 salvaged-mirror-back:3 skywatch:3 salvaged-brood-sac:2',
  ],
])('%s can lose to an army of one design', (id, formation, parts) => {
  const [chassis, ...rest] = parts.split(' ').map((word) => {
    const [part, level] = word.split(':');
    return { part, level: Number(level) };
  });
  const counter = copiesOf(ruleset, { blueprint: { chassis, parts: rest }, formation });
  expect(fightWithOrders(ruleset, '3', [counter, armyCalled(id)]).winner).toBe(0);
});

test('the search gives an army within the caps, and says of each rung whether that beat it', () => {
  const lowest = { ...ruleset, armies: { all: ruleset.armies.all.slice(0, 2) } };
  const find = searchLadder(lowest, '1', { starts: 1, generations: 1, changes: 4, maps: 1 });
  expect(faultsOfArmy(ruleset, copiesOf(ruleset, find), caps)).toEqual([]);
  expect(find).toMatchObject({ beaten: ['militia', 'gun-line'], unbeaten: [] });
});
