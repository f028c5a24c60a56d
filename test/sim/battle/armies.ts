/** Seeded random battles made of the game's own content. */
import fc from 'fast-check';
import { enemyKit, recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { rulesFrom } from '../../../sim/blueprint/source.ts';
import { moverOf } from '../../../sim/battle/units/units.ts';
import { objectionTo } from '../../../sim/board/layout.ts';
import { createPlateau, squareAt, tilesOf } from '../../../sim/board/plateau.ts';
import { FACINGS, mirrorFacing } from '../../../sim/board/tile.ts';
import { homeLayoutOf } from '../../../sim/expedition/fights/fields.ts';
import { ruleset } from '../../support/ruleset.ts';

const idsOf = (table) => fc.constantFrom(...table.all.map(({ id }) => id));
const level = fc.constantFrom(1, 2, 3);

/** Each machine brings any brain, so that every way of moving meets every skill. */
export const anyArmy = fc.uniqueArray(
  fc.record({
    id: idsOf(ruleset.units),
    rank: level,
    items: fc.array(fc.record({ part: idsOf(ruleset.items), level }), { maxLength: 2 }),
    movement: fc.constantFrom('hold', 'guard', 'advance', 'advance', 'kite', 'escort'),
    x: fc.integer({ min: 1, max: 3 }),
    z: fc.nat(6),
    facing: fc.constantFrom(...FACINGS),
  }),
  { minLength: 3, maxLength: 8, selector: ({ x, z }) => `${x},${z}` },
);

/** Every step of every bond, for whoever has a member. */
function grantsFor(holders, tags) {
  return ruleset.bonds.all
    .filter(({ id }) => tags.includes(id))
    .flatMap(({ id, steps }) =>
      steps.flatMap(({ grants }) =>
        grants
          .filter((grant) => holders.includes(grant.holders))
          .flatMap(({ effects }) => rulesFrom({ kind: 'bond', id }, 1, effects)),
      ),
    );
}

function forceOf(army, side, layout) {
  const machines = army
    .map(({ id, rank, items, movement, x, z, facing }, index) => {
      const kit = recruitKit(ruleset, id, rank, items);
      return {
        piece: index + 1,
        kit: { ...kit, brain: { ...kit.brain, movement } },
        tile: { x: side === 0 ? x : layout.plateau.width - 1 - x, z },
        facing: side === 0 ? facing : mirrorFacing(facing),
        rules: grantsFor(['members', 'machines'], kit.tags),
      };
    })
    .filter(({ kit, tile }) => !objectionTo(layout, moverOf(kit, side), tile, 'deploy', () => false));
  const rules = grantsFor(
    ['commander'],
    machines.flatMap(({ kit }) => kit.tags),
  );
  return { seat: side, side, machines, rules, layers: {}, members: {}, arts: [] };
}

/** With open air, and as in a Skirmish no terrain, which a commander on the Rust's side holds. */
const halfRow = fc.string({
  unit: fc.constantFrom(...'...........o#^ '.split('')),
  minLength: 6,
  maxLength: 6,
});
export const anyMirroredRows = fc
  .array(halfRow, { minLength: 7, maxLength: 7 })
  .map((rows) => rows.map((half) => half + half.split('').toReversed().join('')));

export function skirmishSpec(rows, blue, red, seed) {
  const zones = [
    { seat: 0, from: 1, to: 3, mirrored: false },
    { seat: 1, from: 8, to: 10, mirrored: true },
  ];
  const layout = { plateau: createPlateau('mirrored', rows), zones, beacons: [], gates: [] };
  return {
    seed,
    limit: 1200,
    fields: [{ layout, forces: [forceOf(blue, 0, layout), forceOf(red, 1, layout)], spawns: [] }],
  };
}

/** An outline leaves out many of the tiles that an army names, so each stands for one of the plateau's own. */
function ontoLand(army, { plateau, zones: [zone] }) {
  const land = tilesOf(plateau).filter(
    ({ x, z }) => x >= zone.from && x <= zone.to && squareAt(plateau, x, z) === 'ground',
  );
  return army.map((machine) => ({
    ...machine,
    ...land[Math.floor((((machine.x - 1) * 7 + machine.z) * land.length) / 21)],
  }));
}

export const anyDefence = fc
  .record({
    map: fc.constantFrom(...ruleset.maps.all),
    army: anyArmy,
    wave: fc.array(idsOf(ruleset.enemies), { minLength: 15, maxLength: 30 }),
    seed: fc.string(),
  })
  .map(({ map, army, wave, seed }) => {
    const layout = homeLayoutOf(map, 0);
    const modifiers = ['health', 'attack'].map((stat) => ({
      source: { kind: 'round', id: '9' },
      stat,
      flat: 0,
      percent: 400,
    }));
    const spawns = wave.map((id, index) => ({
      tick: index * 15,
      kit: enemyKit(ruleset, id),
      gate: index % layout.gates.length,
      beacon: 0,
      seat: 0,
      modifiers,
      bounty: 1,
    }));
    const force = forceOf(ontoLand(army, layout), 0, layout);
    return { seed, limit: 1200, fields: [{ layout, forces: [force], spawns }] };
  });
