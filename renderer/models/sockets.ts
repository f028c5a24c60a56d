/** Where parts go on a chassis. Weapons take its mounts, and everything else is fixed round its hull. */
import { Vector3 } from 'three';
import type { Mount, Shape } from '../../content/schema/shapes.ts';
import { moved, onOtherSide, resized, turned, type Point, type Solid } from '../../content/schema/solids.ts';
import { at } from '../../sim/lookup.ts';
import { encloses, facesOf } from './prism.ts';

export interface Socket extends Mount {
  /** About the upright axis. A part is written looking forward. */
  turns: number;
  turret: boolean;
}

export type SocketKind =
  'weapon' | 'armour' | 'battery' | 'augment' | 'skill' | 'item' | 'crest' | 'mast' | 'prow';

/** The hull that modules are written for is this many voxels across. */
const USUAL_HULL = 8;

/** Shares of the hull's half length, height and half width; then turns. One at the side is drawn on both. */
type Spot = [x: number, y: number, z: number, turns?: number];

const SPOTS: Record<Exclude<SocketKind, 'weapon'>, Spot[]> = {
  armour: [
    [0, 0.5, 1, -0.25],
    [1, 0.3, 0],
    [-0.7, 0.3, 1.15, -0.25],
  ],
  battery: [
    [-1, 0.5, 0, 0.5],
    [-1, 0.05, 0, 0.5],
  ],
  skill: [
    [-0.65, 1, -0.55],
    [-0.65, 1, 0],
  ],
  augment: [
    [-0.65, 1, 0.6],
    [0.65, 1, -0.7],
    [0.65, 1, 0.7],
  ],
  item: [
    [-0.1, 1, 1.15],
    [-0.1, 1, -1.15],
  ],
  crest: [[-1, 1, 0]],
  mast: [[-0.6, 1, 0]],
  prow: [[1, 0.3, 0]],
};

/** Once a kind's sockets are taken, further parts are stacked this many voxels above them. */
const STACK = 3;

const FORWARD = new Vector3(1, 0, 0);
const UP = new Vector3(0, 1, 0);

export function socketOn(chassis: Shape, kind: SocketKind, index: number): Socket {
  const hull = chassis.solids.find((solid) => solid.hull) ?? at(chassis.solids, 0);
  const sockets =
    kind === 'weapon'
      ? chassis.mounts.map((mount) => ({ ...mount, turns: 0, turret: hasTurret(chassis) }))
      : SPOTS[kind].map((spot) => socketAt(hull, spot, chassis.scale));
  const socket = at(sockets, index % sockets.length);
  const outward =
    kind === 'armour' || kind === 'battery' || kind === 'prow'
      ? FORWARD.clone().applyAxisAngle(UP, socket.turns * 2 * Math.PI)
      : UP;
  const [x, y, z] = kind === 'weapon' ? socket.at : surfaced(chassis, socket.at, outward);
  return { ...socket, at: [x, y + Math.floor(index / sockets.length) * STACK * socket.scale, z] };
}

/** Moves a point out through whatever of the chassis lies over its hull, so that nothing fitted is buried. */
function surfaced(chassis: Shape, start: Point, outward: Vector3): Point {
  const body = chassis.solids.filter(({ motion }) => motion === null).map(facesOf);
  const probe = new Vector3(...start).add(outward);
  while (body.some((faces) => encloses(faces, probe, 0))) probe.addScaledVector(outward, 0.5);
  return probe.addScaledVector(outward, -1).toArray();
}

export function hasTurret(chassis: Shape): boolean {
  return chassis.solids.some((solid) => solid.turret);
}

function socketAt(hull: Solid, [x, y, z, turns = 0]: Spot, chassisScale: number): Socket {
  const narrowed = (taper: number) => (1 + (taper - 1) * y) / 2;
  return {
    at: [
      hull.from[0] + x * hull.thickness * narrowed(hull.taper[1]),
      hull.from[1] + y * (hull.to[1] - hull.from[1]),
      hull.from[2] + z * hull.width * narrowed(hull.taper[0]),
    ],
    both: turns === -0.25,
    // Modules grow more slowly than what carries them, so that they never hide a giant.
    scale:
      (Math.max(0.7, Math.sqrt(hull.width * hull.thickness) / USUAL_HULL) / Math.sqrt(chassisScale)) ** 0.7,
    turns,
    turret: hull.turret,
  };
}

export function seated<Piece extends Solid>(solids: Piece[], socket: Socket): Piece[] {
  const [dx, dy, dz] = socket.at;
  return solids.flatMap((solid) => {
    const placed = {
      ...moved(turned(resized(solid, socket.scale), socket.turns), ([x, y, z]) => [x + dx, y + dy, z + dz]),
      turret: socket.turret,
    };
    return socket.both ? [placed, onOtherSide(placed)] : [placed];
  });
}
