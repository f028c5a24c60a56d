/** Crags that lean on a plateau's rim. Their tops are narrow and lower than the turf, so none looks like a tile. */
import { Color, Triangle, Vector3 } from 'three';
import type { BiomeLook } from '../../../assets/scenery.ts';
import { squareAt, type Plateau } from '../../../sim/board/plateau.ts';
import { at } from '../../../sim/lookup.ts';
import { below, chance, createStream, type Stream } from '../../../sim/random.ts';
import { addProp } from './props.ts';
import { byEdge, type RimEdge } from './rim.ts';
import type { Surface } from './Surface.ts';

/** How far under the turf a spring comes out, and how far its ledge juts. */
export const SPRING = { drop: 0.36, out: 0.24 };
const CAP_HEIGHT = 0.07;

/** In tiles. It runs `from` and `to` along its edge, and juts by `out` at each end. */
interface Crag {
  from: number;
  to: number;
  out: [number, number];
  top: number;
  length: number;
  /** How far its foot draws in under the plateau. */
  undercut: number;
  cap: Color | null;
  stone: [upper: Color, lower: Color];
}

export function addCliffs(
  surface: Surface,
  plateau: Plateau,
  rim: RimEdge[],
  seed: string,
  look: BiomeLook,
): void {
  for (const edge of rim) {
    const { tile, outward } = edge;
    const stream = createStream(seed, `cliff/${tile.x}/${tile.z}/${outward.x}/${outward.z}`);
    const undercut = squareAt(plateau, tile.x, tile.z) === 'hole' ? 0 : 0.22;
    // A spur has no keel for a long crag to lean on.
    const isSpur = rim.filter((other) => other.tile === tile).length > 1;
    const crags = cragsOf(edge, stream, look, undercut, isSpur ? 1.5 : 3);
    for (const crag of crags) addCrag(surface, edge, crag);
    const ledge = crags.find(({ cap, out }) => cap && Math.min(...out) > 0.16);
    if (!ledge || !chance(stream, 40)) continue;
    const [x, y, z] = byEdge(edge, (ledge.from + ledge.to) / 2, -ledge.top, 0.12);
    const id = at(look.growth, below(stream, look.growth.length));
    addProp(surface, id, look.palette, { x, y, z, scale: 1.25, turns: below(stream, 4) / 4 });
  }
}

function cragsOf(
  { fall }: RimEdge,
  stream: Stream,
  look: BiomeLook,
  undercut: number,
  longest: number,
): Crag[] {
  const between = (least: number, most: number) => least + (below(stream, 100) / 100) * (most - least);
  const stone = (): Crag['stone'] => {
    const shade = between(0.84, 1.08);
    const band = (first: number) =>
      new Color(at(look.strata, first + below(stream, 2))).multiplyScalar(shade);
    return [band(1), band(3)];
  };
  if (fall) {
    const [top, out] = fall.from === 'spring' ? [SPRING.drop + 0.02, SPRING.out - 0.02] : [0.3, 0.08];
    return [{ from: -0.5, to: 0.5, out: [out, out], top, length: 1.7, undercut, cap: null, stone: stone() }];
  }
  const cuts = chance(stream, 45) ? [between(-0.26, -0.1), between(0.1, 0.26)] : [between(-0.16, 0.16)];
  const ends = [-0.56, ...cuts, 0.56];
  return ends.slice(1).map((to, index) => {
    const isHigh = chance(stream, 55);
    const out = isHigh ? between(0.06, 0.2) : between(0.18, 0.34);
    return {
      from: at(ends, index),
      to,
      out: [out + between(-0.05, 0.05), out + between(-0.05, 0.05)],
      top: isHigh ? between(0.04, 0.16) : between(0.3, 0.85),
      length: between(longest / 2, longest),
      undercut,
      cap: isHigh || chance(stream, 60) ? new Color(look.verge).multiplyScalar(between(0.82, 1.05)) : null,
      stone: stone(),
    };
  });
}

function addCrag(
  surface: Surface,
  edge: RimEdge,
  { from, to, out, top, length, undercut, cap, stone }: Crag,
): void {
  const middle = (from + to) / 2;
  /** Anticlockwise from above, starting at the wall. */
  const ring = (drop: number, width: number, jut: number, back: number) =>
    (
      [
        [from, -back],
        [from + 0.05, out[0] * jut - back],
        [to - 0.05, out[1] * jut - back],
        [to, -back],
      ] as const
    ).map(
      ([along, far]) => new Vector3(...byEdge(edge, middle + (along - middle) * width, -top - drop, far)),
    );
  const crown = ring(0, 1, 1, 0);
  const neck = cap ? ring(CAP_HEIGHT, 1, 1, 0) : crown;
  const waist = ring(length * 0.5, 1, 1.15, 0.01);
  addFace(surface, crown, cap ?? stone[0], [0.78, 1, 1, 0.78]);
  if (cap) addBand(surface, crown, neck, cap, [0.95, 0.85]);
  addBand(surface, neck, waist, stone[0], [cap ? 0.86 : 1, 0.96]);
  addBand(surface, waist, ring(length, 0.55, 0.5, undercut), stone[1], [0.96, 0.8]);
}

function addBand(
  surface: Surface,
  upper: Vector3[],
  lower: Vector3[],
  colour: Color,
  [high, low]: [number, number],
): void {
  for (const side of [0, 1, 2]) {
    const points = [at(upper, side), at(lower, side), at(lower, side + 1), at(upper, side + 1)];
    addFace(surface, points, colour, [high, low, low, high]);
  }
}

function addFace(surface: Surface, points: Vector3[], colour: Color, openness: number[]): void {
  const normal = Triangle.getNormal(at(points, 0), at(points, 1), at(points, 2), new Vector3());
  const corners = points.map((point, index) => ({ point, openness: at(openness, index) }));
  surface.add(corners, normal, colour);
}
