/** Changes to an army's formation. Each gives a new army, and units go by their place in it. */
import { isRanged } from '../../../../sim/blueprint/kit.ts';
import { FACINGS, sameTile, type Tile } from '../../../../sim/board/tile.ts';
import { at } from '../../../../sim/lookup.ts';
import { START_ZONE, type Army, type ArmyUnit } from '../../../../sim/workshop/army.ts';
import { kitOfDesign, type Design } from '../../../../sim/workshop/design.ts';
import { shownRuleset } from '../../../shownRuleset.ts';

/** Row by row. */
export const ZONE_TILES: readonly Tile[] = Array.from(
  { length: START_ZONE.width * START_ZONE.depth },
  (_, index) => ({
    x: index % START_ZONE.width,
    z: Math.floor(index / START_ZONE.width),
  }),
);

export function unitOn({ units }: Army, tile: Tile): number | null {
  const unit = units.findIndex((other) => sameTile(other.tile, tile));
  return unit < 0 ? null : unit;
}

/** Melee goes to the front and guns behind it, from the middle outward. Null if the zone is full. */
export function freeTileFor(army: Army, design: Design): Tile | null {
  const column = START_ZONE.width - (isRanged(kitOfDesign(shownRuleset(), design)) ? 3 : 1);
  const distance = ({ x, z }: Tile) => Math.abs(x - column) * 2.5 + Math.abs(z - (START_ZONE.depth - 1) / 2);
  const free = ZONE_TILES.filter((tile) => unitOn(army, tile) === null);
  return free.toSorted((a, b) => distance(a) - distance(b))[0] ?? null;
}

/** The new unit comes last, and replaces whoever stood there. */
export function withUnit(army: Army, { name, paint, blueprint }: Design, tile: Tile): Army {
  const others = army.units.filter((unit) => !sameTile(unit.tile, tile));
  return { ...army, units: [...others, { name, paint, blueprint, tile, facing: 'east' }] };
}

export function withoutUnit(army: Army, unit: number): Army {
  return { ...army, units: army.units.toSpliced(unit, 1) };
}

export function withUnitChanged(army: Army, unit: number, change: Partial<ArmyUnit>): Army {
  return { ...army, units: army.units.with(unit, { ...at(army.units, unit), ...change }) };
}

/** Whoever stood there takes its old tile. */
export function withUnitMoved(army: Army, unit: number, tile: Tile): Army {
  const other = unitOn(army, tile);
  const swapped = other === null ? army : withUnitChanged(army, other, { tile: at(army.units, unit).tile });
  return withUnitChanged(swapped, unit, { tile });
}

/** A quarter turn clockwise. */
export function withUnitTurned(army: Army, unit: number): Army {
  const next = (FACINGS.indexOf(at(army.units, unit).facing) + 1) % FACINGS.length;
  return withUnitChanged(army, unit, { facing: at(FACINGS, next) });
}

export function designOfUnit({ name, paint, blueprint }: ArmyUnit): Design {
  return { name, paint, blueprint };
}
