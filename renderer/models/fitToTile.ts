/** A machine stays inside its tile, and low enough to leave the one behind it in view. All in voxels. */
import { VOXELS_PER_TILE } from '../../content/schema/shapes.ts';
import { moved, type Solid } from '../../content/schema/solids.ts';
import { facesOf } from './prism.ts';

/** From the middle of a tile to its edge, less the width of an outline. */
const ROOM = { reach: VOXELS_PER_TILE / 2 - 0.4, height: 18.5 };
/** The most that a weapon is set back on its mount, as a share of its length. */
const MOST_SET_BACK = 0.4;

const cornersOf = (solids: Solid[]) => solids.flatMap(facesOf).flatMap(({ corners }) => corners);

function spanOf(solids: Solid[]): [back: number, front: number] {
  const along = cornersOf(solids).map(({ x }) => x);
  return [Math.min(...along), Math.max(...along)];
}

function shifted<Piece extends Solid>(solids: Piece[], by: number): Piece[] {
  return solids.map((solid) => moved(solid, ([x, y, z]) => [x + by, y, z]));
}

/** A long barrel is set back on its mount, so that the whole machine need not shrink for it. */
export function setBack<Piece extends Solid>(weapon: Piece[]): Piece[] {
  const [back, front] = spanOf(weapon);
  return shifted(weapon, -Math.min(Math.max(0, front - ROOM.reach), (front - back) * MOST_SET_BACK));
}

/** A turret must stay on its axis, so only a body without one is moved to the middle. */
export function centred<Piece extends Solid>(solids: Piece[]): Piece[] {
  const [back, front] = spanOf(solids);
  return solids.some(({ turret }) => turret) ? solids : shifted(solids, -(back + front) / 2);
}

/** The largest scale at which it fits, whichever way it faces and its turret turns. */
export function largestFit(solids: Solid[]): number {
  const reachOf = (solid: Solid) =>
    cornersOf([solid]).map(({ x, z }) =>
      solid.turret ? Math.hypot(x, z) : Math.max(Math.abs(x), Math.abs(z)),
    );
  const height = Math.max(...cornersOf(solids).map(({ y }) => y));
  return Math.min(ROOM.reach / Math.max(...solids.flatMap(reachOf)), ROOM.height / height);
}
