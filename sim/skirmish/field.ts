/** The mirrored plateau of a Skirmish, and two armies on it. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Biome } from '../../content/schema/terms.ts';
import type { BattleSpec, ForceSpec } from '../battle/spec.ts';
import type { Layout } from '../board/layout.ts';
import { createPlateau } from '../board/plateau.ts';
import { mirrorFacing, type Facing, type Side, type Tile } from '../board/tile.ts';
import { toTicks } from '../measures.ts';
import { kitOfDesign } from '../workshop/design.ts';
import { mirroredWildMap } from '../world/wildMaps.ts';
import { START_ZONE, type Army } from '../workshop/army.ts';

/** Narrow enough that a gun which holds the front of its zone covers the centre. */
const HALF_WIDTH = START_ZONE.width + 2;

export interface Ground {
  biome: Biome;
  layout: Layout;
}

/** Both start zones are levelled, so that any formation fits any map. A side's seat has its number. */
export function groundFor(seed: string): Ground {
  const { id, biome, rows } = mirroredWildMap(seed, HALF_WIDTH);
  const level = '.'.repeat(START_ZONE.width);
  const plateau = createPlateau(
    id,
    rows.map((row) => level + row.slice(START_ZONE.width, -START_ZONE.width) + level),
  );
  const zones = [
    { seat: 0, from: 0, to: START_ZONE.width - 1, mirrored: false },
    { seat: 1, from: plateau.width - START_ZONE.width, to: plateau.width - 1, mirrored: true },
  ];
  return { biome, layout: { plateau, zones, beacons: [], gates: [] } };
}

/** From a formation to the field, and back again. */
function forSide(
  layout: Layout,
  side: Side,
  post: { tile: Tile; facing: Facing },
): { tile: Tile; facing: Facing } {
  const { tile, facing } = post;
  return side === 0
    ? { tile, facing }
    : { tile: { x: layout.plateau.width - 1 - tile.x, z: tile.z }, facing: mirrorFacing(facing) };
}

/** A unit's piece is its place in the army, from 1. */
function forceOfArmy(
  ruleset: Ruleset,
  layout: Layout,
  side: Side,
  army: Army,
  hasOrders: boolean,
): ForceSpec {
  return {
    seat: side,
    side,
    machines: army.units.map((unit, index) => ({
      piece: index + 1,
      kit: kitOfDesign(ruleset, unit),
      ...forSide(layout, side, unit),
      rules: [],
    })),
    rules: [],
    layers: {},
    members: {},
    arts: hasOrders ? ruleset.workshop.skirmish.arts.map((id) => ruleset.arts.get(id)) : null,
  };
}

export function boutSpec(
  ruleset: Ruleset,
  seed: string,
  layout: Layout,
  [blue, red]: readonly [Army, Army],
  hasOrders: boolean,
): BattleSpec {
  const forces = [
    forceOfArmy(ruleset, layout, 0, blue, hasOrders),
    forceOfArmy(ruleset, layout, 1, red, hasOrders),
  ];
  return {
    seed,
    limit: toTicks(ruleset.workshop.skirmish.limitSeconds),
    fields: [{ layout, forces, spawns: [] }],
  };
}
