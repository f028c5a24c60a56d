/**
 * Narrows a search to the units on a range of rows, so that its cost follows the crowd nearby and not the whole field.
 * The result may hold more than was asked for, never less, and is in the order of the ids. Each unit in it is paid for as work.
 */
import type { Side, Tile } from '../../board/tile.ts';
import { lowest } from '../../lookup.ts';
import { TILE } from '../../measures.ts';
import { isWithin, squaredDistanceTo } from './distance.ts';
import type { Spot, Unit } from '../state.ts';
import type { Tick } from '../tick.ts';
import type { Band } from '../units/unitIndex.ts';
import { spend } from '../work.ts';

/** Among fewer than this, looking at everyone is quicker. */
const CROWD = 100;

export function allOf(tick: Tick, side: Side): Unit[] {
  const all = tick.unitIndex.sides[side];
  spend(tick, all.length);
  return all;
}

export function onRows(tick: Tick, side: Side, from: number, to: number): Unit[] {
  const { unitIndex, plateau } = tick;
  const all = unitIndex.sides[side];
  if (all.length < CROWD) return allOf(tick, side);
  const key = Math.max(0, from) * plateau.depth + Math.min(plateau.depth - 1, to);
  let band = unitIndex.byRows[side].get(key);
  if (!band) unitIndex.byRows[side].set(key, (band = bandOf(all, from, to)));
  spend(tick, band.units.length);
  return band.units;
}

function bandOf(units: Unit[], from: number, to: number): Band {
  const band: Band = { from, to, units: [] };
  for (const unit of units) if (isIn(band, unit.tile) || unit.kit.size > 1) band.units.push(unit);
  return band;
}

function isIn({ from, to }: Band, { z }: Tile): boolean {
  return z >= from && z <= to;
}

/** A machine takes its next tile as the step begins, so it may stand up to a row from it. */
export function around(tick: Tick, side: Side, { z }: Spot, radius: number): Unit[] {
  return onRows(tick, side, Math.ceil((z - radius) / TILE) - 1, Math.floor((z + radius) / TILE) + 1);
}

/** The one way in which a standing unit's tile changes. */
export function changeTile({ unitIndex }: Tick, unit: Unit, tile: Tile): void {
  if (tile.z !== unit.tile.z) {
    const bands = unitIndex.byRows[unit.side];
    for (const [key, band] of bands) if (isIn(band, tile) !== isIn(band, unit.tile)) bands.delete(key);
  }
  unit.tile = tile;
}

/** Most searches for the nearest end within this. */
const CLOSE = 4 * TILE;

/** The `count` nearest units of a side among those that suit, nearest first. */
export function nearest(
  tick: Tick,
  side: Side,
  spot: Spot,
  count: number,
  suits: (unit: Unit) => boolean,
): Unit[] {
  const among = (units: Unit[]) =>
    lowest(units.filter(suits), count, (unit) => squaredDistanceTo(spot, unit));
  const nearby = around(tick, side, spot, CLOSE);
  const found = among(nearby);
  const farthest = found[count - 1];
  const all = tick.unitIndex.sides[side];
  const isSure = nearby.length === all.length || (farthest && isWithin(spot, farthest, CLOSE));
  return isSure ? found : among(allOf(tick, side));
}
