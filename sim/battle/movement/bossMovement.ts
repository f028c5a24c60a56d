/** A boss strides over obstacles and holes into its seat's board, until it stands where melee can reach it. */
import { isRanged } from '../../blueprint/kit.ts';
import { findNearest, findPath } from '../../board/paths.ts';
import type { Plateau } from '../../board/plateau.ts';
import { nearestOfBody, sameTile, stepsBetween, type Tile } from '../../board/tile.ts';
import { lowest } from '../../lookup.ts';
import { clamp } from '../../measures.ts';
import type { March, Unit } from '../state.ts';
import { foesOf, type Tick } from '../tick.ts';
import { isFlying } from '../units/units.ts';

/** With nobody to close on and no standoff of its own, a boss stops this many steps from the beacon. */
const NEAREST_TO_BEACON = 4;

/** The nearest tile on which a body of this size is all on the plateau. */
export function fitOnPlateau(plateau: Plateau, tile: Tile, size: number): Tile {
  const margin = (size - 1) / 2;
  return {
    x: clamp(tile.x, margin, plateau.width - 1 - margin),
    z: clamp(tile.z, margin, plateau.depth - 1 - margin),
  };
}

export function nextStride(tick: Tick, boss: Unit, march: March, onward: Tile | null): Tile | null {
  const machines = foesOf(tick, boss).filter((foe) => foe.holdsTile && !isFlying(foe));
  const isClear = (tile: Tile) =>
    sameTile(tile, fitOnPlateau(tick.plateau, tile, boss.kit.size)) &&
    machines.every((machine) => gapBetween(boss, tile, machine) > 0);
  const fighters = machines.filter(
    ({ seat, kit }) => seat === boss.seat && kit.weapons.length > 0 && !isRanged(kit),
  );
  const [quarry] = lowest(fighters, 1, (machine) => gapBetween(boss, boss.tile, machine));
  if (!quarry) return onward && march.steps > NEAREST_TO_BEACON && isClear(onward) ? onward : null;
  if (gapBetween(boss, boss.tile, quarry) <= 1) return null;

  const meeting = findNearest(tick.plateau, boss.tile, boss.side, isClear, (tile) =>
    fighters.some((machine) => gapBetween(boss, tile, machine) <= 1),
  );
  const way = meeting && findPath(tick.plateau, boss.tile, meeting, boss.side, isClear);
  // Walled off from all of them, it presses against whoever is in between.
  return way?.[0] ?? stepsToward(boss.tile, quarry.tile).find(isClear) ?? null;
}

/** The steps from a machine to the boss's body, were the boss on that tile. */
function gapBetween(boss: Unit, tile: Tile, machine: Unit): number {
  return stepsBetween(machine.tile, nearestOfBody(tile, boss.kit.size, machine.tile));
}

/** The longer axis first. */
function stepsToward(from: Tile, to: Tile): Tile[] {
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  const across = dx === 0 ? [] : [{ x: from.x + Math.sign(dx), z: from.z }];
  const along = dz === 0 ? [] : [{ x: from.x, z: from.z + Math.sign(dz) }];
  return Math.abs(dx) >= Math.abs(dz) ? [...across, ...along] : [...along, ...across];
}
