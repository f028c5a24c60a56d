import type { Vector3 } from 'three';
import type { Layout } from '../../../sim/board/layout.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';
import { wildMap } from '../../../sim/world/wildMaps.ts';

const MIDDLE = { x: 5, z: 3 };
const DISTANCE = 21;
const SECONDS_A_TURN = 150;
/** It starts in the south-west, with the sun behind it. */
const FIRST_BEARING = -0.5;
/** The camera looks this far to the left of the plateau, which leaves that side of the screen to the menu. */
const ASIDE = 4.5;

/** The title's own plateau, which the fly-over circles. */
export function titleLayout(seed: string): Layout {
  const { id, rows, beacon, gates } = wildMap(seed);
  const plateau = createPlateau(id, rows);
  return {
    plateau,
    zones: [],
    beacons: [{ x: 0, z: beacon }],
    gates: gates.map((z) => ({ x: plateau.width - 1, z })),
  };
}

export function flyOverCamera(seconds: number, position: Vector3, target: Vector3): void {
  const bearing = FIRST_BEARING + (seconds / SECONDS_A_TURN) * 2 * Math.PI;
  const [sin, cos] = [Math.sin(bearing), Math.cos(bearing)];
  position.set(MIDDLE.x + sin * DISTANCE, 6 + Math.sin(seconds / 13), MIDDLE.z + cos * DISTANCE);
  target.set(MIDDLE.x - cos * ASIDE, 0.8, MIDDLE.z + sin * ASIDE);
}
