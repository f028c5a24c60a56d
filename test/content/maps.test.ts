/** The game's own maps, alone and on the fields that two seats share. */
import { describe, expect, it } from 'vitest';
import { BIOMES } from '../../content/schema/terms.ts';
import { createBattle } from '../../sim/battle/create.ts';
import { routeFrom } from '../../sim/board/flowField.ts';
import { eastGatesOf } from '../../sim/board/layout.ts';
import { terrainOn } from '../../sim/board/terrain.ts';
import { createExpedition } from '../../sim/expedition/create.ts';
import {
  homeLayoutOf,
  joinedFieldOf,
  pairFieldsOf,
  postOnField,
} from '../../sim/expedition/fights/fields.ts';
import { roundSpecOf } from '../../sim/expedition/fights/specs.ts';
import { bossGateOf } from '../../sim/expedition/queries/routes.ts';
import { viewOf } from '../../sim/expedition/view.ts';
import { toTicks } from '../../sim/measures.ts';
import { outlinedWildMap } from '../../sim/world/outlinedWildMaps.ts';
import { foe, unit, watch } from '../sim/battle/arena.ts';
import { ruleset } from '../support/ruleset.ts';
import { quickStart } from './furnish.ts';

const wild = BIOMES.map((biome) => ({ ...outlinedWildMap(ruleset, biome, biome), id: `wild ${biome}` }));
const routeOf = ({ plateau, beacons }, gate) => routeFrom(plateau, gate, beacons[0], 'walker');

it('each biome has four maps and two kinds of terrain', () => {
  const countsOf = (table) => BIOMES.map((biome) => table.all.filter((each) => each.biome === biome).length);
  expect(countsOf(ruleset.maps)).toEqual([4, 4, 4, 4]);
  expect(countsOf(ruleset.terrain)).toEqual([2, 2, 2, 2]);
});

describe.each([...ruleset.maps.all, ...wild])('$id', (map) => {
  const boards = [0, 1].map((seat) => ({ seat, layout: homeLayoutOf(map, seat), closed: false }));
  const home = boards[0].layout;

  /** Each seat has one melee machine, halfway along the boss gate's route on its own board. */
  function fightOn({ layout }, spawns, assault) {
    const route = routeOf(home, home.gates[bossGateOf(home)]);
    const kit = unit({ health: 1_000_000, weapon: { max: 1, attack: 1, interval: 0.1 } });
    const forces = layout.zones.map((zone) => ({
      seat: zone.seat,
      side: 0,
      machines: [
        { piece: zone.seat + 1, kit, rules: [], ...postOnField(zone, route[route.length >> 1], 'east') },
      ],
      rules: [],
      layers: {},
      members: {},
      arts: [],
    }));
    const field = {
      layout,
      forces,
      spawns: spawns.map((spawn) => ({ tick: 1, beacon: 0, seat: 0, modifiers: [], bounty: 0, ...spawn })),
    };
    return watch(createBattle(ruleset, { seed: map.id, limit: toTicks(60), fields: [field], assault }));
  }
  const runner = (locomotion) => foe({ locomotion, speed: 4, health: 1_000_000 });
  const haveBothStruck = (fight) => [1, 2].every((piece) => fight.machine(piece).tally.dealt > 0);

  it('has an outline, both of its biome’s terrains, and routes of 10 to 17 steps', () => {
    expect(map.rows.join('')).toContain(' ');
    expect(terrainOn(ruleset, home.plateau)).toHaveLength(2);
    const steps = home.gates.map((gate) => routeOf(home, gate).length - 1);
    expect(steps.filter((count) => count < 10 || count > 17)).toEqual([]);
  });

  it('in a joint defence, leads whatever walks, hovers or flies over both boards to the beacon', () => {
    const field = joinedFieldOf(ruleset, ...boards);
    const spawns = [...field.layout.gates.keys()].flatMap((gate) =>
      ['walker', 'hover', 'flyer'].map((locomotion) => ({ gate, kit: runner(locomotion) })),
    );
    const fight = fightOn(field, spawns).finish();
    expect(fight.field.ending).toBe('cleared');
    expect(fight.field.leaks).toHaveLength(spawns.length);
  });

  it('on a pair’s field, brings each half’s boss within reach of melee, and its escort to the beacon', () => {
    const gates = eastGatesOf(home).length;
    const spawns = [0, 1].flatMap((half) => {
      const through = (gate) => ({ gate: half * gates + gate, beacon: half, seat: half });
      return [
        { kit: foe({ kind: 'boss', size: 3, speed: 4 }), ...through(bossGateOf(home)) },
        ...Array.from({ length: gates }, (_, gate) => ({ kit: runner('walker'), ...through(gate) })),
      ];
    });
    const fight = fightOn(pairFieldsOf(ruleset, boards)[0], spawns, { bossHealth: 1_000_000, life: 50 });
    fight.until(() => fight.field.leaks.length === 2 * gates);
    const bosses = fight.field.teams[1].units.filter(({ kit }) => kit.look.kind === 'boss');
    fight.until(() => bosses.every((boss) => boss.tally.taken > 0));
    expect(bosses).toHaveLength(2);
    expect(haveBothStruck(fight)).toBe(true);
  });
});

it('a battle’s time limit follows the length of its longest route', () => {
  const match = createExpedition(ruleset, quickStart('limit'));
  const { waves, stages } = ruleset.expedition;
  const secondsOn = (steps) => {
    const gates = [0, 1, 2].map(() => ({ x: steps, z: 0 }));
    match.seats[0].layout = homeLayoutOf({ id: 'lane', rows: ['.'.repeat(steps + 1)], beacon: 0, gates }, 0);
    return roundSpecOf(ruleset, viewOf(match, 0), 'limit').limit / toTicks(1);
  };
  const usual = stages[0].battleSeconds;
  expect(waves.secondsPerStep).toBeGreaterThan(0);
  expect([-2, 0, 4].map((more) => secondsOn(waves.usualSteps + more))).toEqual(
    [-2, 0, 4].map((more) => usual + Math.round(more * waves.secondsPerStep)),
  );
});
