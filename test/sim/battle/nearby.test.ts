import { expect, test } from 'vitest';
import { createBattle } from '../../../sim/battle/create.ts';
import { isWithin, squaredDistanceTo } from '../../../sim/battle/movement/distance.ts';
import { around, changeTile, nearest } from '../../../sim/battle/movement/nearby.ts';
import { step } from '../../../sim/battle/step.ts';
import { chooseTarget } from '../../../sim/battle/combat/targeting.ts';
import { openTick } from '../../../sim/battle/tick.ts';
import { crowdSpec } from '../../../sim/bench/crowd.ts';
import { TILE } from '../../../sim/measures.ts';
import { ruleset } from '../../support/ruleset.ts';

/** A crowd that is large enough to be searched by ranges of rows, and that crosses rows: it starts in the beacon's column. */
function* momentsOfACrowd() {
  const spec = crowdSpec(ruleset, 2);
  const [field] = spec.fields;
  for (const gate of field.layout.gates) gate.x = 0;
  for (const { tile } of field.forces[0].machines) tile.x -= 5;
  field.layout.beacons = [{ x: 0, z: 0 }];
  field.spawns.push(...field.spawns.map((spawn, index) => ({ ...spawn, tick: index })));
  const battle = createBattle(ruleset, spec);
  while (battle.tick < 160) {
    step(battle);
    if (battle.tick % 20 === 0) yield openTick(ruleset, battle.fields[0], battle.tick);
  }
}

const idsOf = (units) => units.map(({ id }) => id);

test('a band leaves out nobody who is within the radius, while units arrive, leave and cross rows', () => {
  let narrowed = 0;
  for (const tick of momentsOfACrowd()) {
    const all = tick.unitIndex.sides[1];
    for (const centre of all.filter((_, index) => index % 9 === 0)) {
      const isInside = (unit) => isWithin(centre, unit, 1.5 * TILE);
      const band = around(tick, 1, centre, 1.5 * TILE);
      expect(idsOf(band.filter(isInside))).toEqual(idsOf(all.filter(isInside)));
      if (band.length < all.length) narrowed++;
    }
  }
  expect(narrowed).toBeGreaterThan(100);
});

test('the nearest are those that sorting everyone would give, however far away they are', () => {
  for (const tick of momentsOfACrowd()) {
    const all = tick.unitIndex.sides[1];
    for (const suits of [() => true, (unit) => unit.tile.z > 10]) {
      const [spot] = all;
      const sorted = all
        .filter(suits)
        .toSorted((a, b) => squaredDistanceTo(spot, a) - squaredDistanceTo(spot, b));
      expect(idsOf(nearest(tick, 1, spot, 4, suits))).toEqual(idsOf(sorted.slice(0, 4)));
    }
  }
});

test('a unit that is thrown to another row is found there at once', () => {
  const [tick] = momentsOfACrowd();
  const [thrown] = tick.unitIndex.sides[1];
  const landing = { x: 0, z: 12 * TILE };
  expect(idsOf(around(tick, 1, landing, TILE))).not.toContain(thrown.id);
  changeTile(tick, thrown, { x: 0, z: 12 });
  expect(idsOf(around(tick, 1, landing, TILE))).toContain(thrown.id);
});

test('a weapon chooses from a band the target that it would choose from everyone', () => {
  let found = 0;
  for (const tick of momentsOfACrowd()) {
    const band = { from: 0, to: 13, units: tick.unitIndex.sides[1] };
    const everyone = new Map([...Array(14 * 14).keys()].map((key) => [key, band]));
    const unbanded = { ...tick, unitIndex: { ...tick.unitIndex, byRows: [new Map(), everyone] } };
    for (const unit of tick.unitIndex.standing) {
      const target = chooseTarget(tick, unit);
      expect(target?.id).toBe(chooseTarget(unbanded, unit)?.id);
      if (target?.side === 1) found++;
    }
  }
  expect(found).toBeGreaterThan(20);
});
