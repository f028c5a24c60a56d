/** A boss strides over obstacles and holes into its seat's board, until it stands where melee can reach it. */
import { isRanged } from '../blueprint/kit.ts';
import type { Plateau } from '../board/plateau.ts';
import { stepsBetween, type Tile } from '../board/tile.ts';
import { clamp } from '../measures.ts';
import { nearestTileOf } from './distance.ts';
import type { March, Unit } from './state.ts';
import { foesOf, type Tick } from './tick.ts';
import { isFlying } from './units.ts';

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
  const gapTo = (machine: Unit) => stepsBetween(machine.tile, nearestTileOf(boss, machine.tile));
  const [quarry] = machines
    .filter(
      (machine) => machine.seat === boss.seat && machine.kit.weapons.length > 0 && !isRanged(machine.kit),
    )
    .toSorted((a, b) => gapTo(a) - gapTo(b));
  if (quarry && gapTo(quarry) <= 1) return null;

  const roaming = onward && march.steps > NEAREST_TO_BEACON ? [onward] : [];
  const margin = (boss.kit.size - 1) / 2;
  const isClear = (tile: Tile) =>
    stepsBetween(tile, fitOnPlateau(tick.plateau, tile, boss.kit.size)) === 0 &&
    machines.every(
      ({ tile: held }) => Math.abs(held.x - tile.x) > margin || Math.abs(held.z - tile.z) > margin,
    );
  return (quarry ? stepsToward(boss.tile, quarry.tile) : roaming).find(isClear) ?? null;
}

/** The longer axis first. */
function stepsToward(from: Tile, to: Tile): Tile[] {
  const dx = to.x - from.x;
  const dz = to.z - from.z;
  const across = dx === 0 ? [] : [{ x: from.x + Math.sign(dx), z: from.z }];
  const along = dz === 0 ? [] : [{ x: from.x, z: from.z + Math.sign(dz) }];
  return Math.abs(dx) >= Math.abs(dz) ? [...across, ...along] : [...along, ...across];
}
