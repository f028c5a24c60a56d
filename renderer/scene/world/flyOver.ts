import type { Vector3 } from 'three';
import type { Layout } from '../../../sim/board/layout.ts';
import { createPlateau } from '../../../sim/board/plateau.ts';

/** The title's own plateau, which the fly-over circles. */
export const TITLE_LAYOUT: Layout = {
  plateau: createPlateau('title', [
    '.#..^...#..',
    '.#.........',
    '..^........',
    '...........',
    '.....o.....',
    '...........',
    '.......#...',
  ]),
  zones: [],
  beacons: [{ x: 0, z: 3 }],
  gates: [0, 3, 6].map((z) => ({ x: 10, z })),
};

const MIDDLE = { x: 5, z: 3 };
const DISTANCE = 18;
const SECONDS_A_TURN = 180;
/** It starts in the south-west, with the sun behind it. */
const FIRST_BEARING = -0.5;

export function flyOverCamera(seconds: number, position: Vector3, target: Vector3): void {
  const bearing = FIRST_BEARING + (seconds / SECONDS_A_TURN) * 2 * Math.PI;
  const [sin, cos] = [Math.sin(bearing), Math.cos(bearing)];
  position.set(MIDDLE.x + sin * DISTANCE, 5.2 + Math.sin(seconds / 13) * 0.7, MIDDLE.z + cos * DISTANCE);
  target.set(MIDDLE.x, 0.7, MIDDLE.z);
}
