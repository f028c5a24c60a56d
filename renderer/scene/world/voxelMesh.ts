/** Greedy meshing: only faces that meet air are kept, and neighbours that look alike become one quad. */
import { Vector3, type Color } from 'three';
import { at } from '../../../sim/lookup.ts';
import { AIR } from '../../../sim/world/materials.ts';
import { SUN } from '../../models/sunlight.ts';
import type { Corner, Sheen, Surface } from './Surface.ts';

/** Each adds triangles to the one before: corners darken with `occluded`, and the sun is blocked with `shadowed`. */
export type Shading = 'flat' | 'occluded' | 'shadowed';

export interface Meshing {
  shading: Shading;
  /** Leaves out the quads that no camera will see. */
  isSeen?: (corners: Corner[], normal: Vector3) => boolean;
  /** Picks those that only some cameras see. */
  isExtra?: (corners: Corner[], normal: Vector3) => boolean;
}

export interface Volume {
  /** In cells. */
  size: Vector3;
  /** Also asked about cells outside the volume. */
  voxelAt: (x: number, y: number, z: number) => number;
  /** Where its least corner is drawn, and how large a cell. */
  corner: Vector3;
  cell: Vector3;
  paintOf: (voxel: number) => { colour: Color; sheen?: Sheen };
}

/** `across` × `up` = `normal`. There is no underside, since the camera is always above. */
const SIDES = (
  [
    [2, 0],
    [1, 2],
    [2, 1],
    [0, 1],
    [1, 0],
  ] as const
).map(([acrossAxis, upAxis]) => {
  const across = new Vector3().setComponent(acrossAxis, 1);
  const up = new Vector3().setComponent(upAxis, 1);
  const normal = across.clone().cross(up);
  return { across, up, normal, outward: normal.x + normal.y + normal.z > 0 };
});
type Side = (typeof SIDES)[number];

const QUAD = [
  [0, 0],
  [1, 0],
  [1, 1],
  [0, 1],
] as const;
const OPENNESS = [1, 0.72, 0.58, 0.48];
/** Quads of unequal size would otherwise let single pixels through where they meet. */
const OVERLAP = 0.003;
const SHADOW_STEPS = 9;
const SUN_IN_SHADOW = 0.25;

/** How a face looks, as one number: its voxel, then two bits of occlusion for each corner, then shadow. */
const OCCLUSION_SHIFT = 8;
const SHADOW_BIT = 1 << 16;

/** A volume's voxels and a border of one round them, read once. A step along an axis adds its stride to an index. */
interface Block {
  voxels: Uint8Array;
  strides: Vector3;
}

export function meshVolume(surface: Surface, volume: Volume, { shading, isSeen, isExtra }: Meshing): void {
  const block = blockOf(volume);
  for (const side of SIDES) {
    const width = volume.size.dot(side.across);
    const looks = new Int32Array(width * volume.size.dot(side.up));
    for (let layer = 0; layer < Math.abs(volume.size.dot(side.normal)); layer++) {
      fillLooks(looks, block, volume, side, layer, shading);
      for (const rectangle of takeRectangles(looks, width)) {
        const corners = cornersOf(volume, side, layer, rectangle);
        if (isSeen && !isSeen(corners, side.normal)) continue;
        const { colour, sheen = 'matte' } = volume.paintOf(rectangle.look & 0xff);
        const sun = rectangle.look & SHADOW_BIT ? SUN_IN_SHADOW : 1;
        surface.add(corners, side.normal, colour, {
          sheen,
          sun,
          isExtra: isExtra?.(corners, side.normal) ?? false,
        });
      }
    }
  }
}

function blockOf({ size, voxelAt }: Volume): Block {
  const strides = new Vector3(1, (size.x + 2) * (size.z + 2), size.x + 2);
  const voxels = new Uint8Array(strides.y * (size.y + 2));
  let index = 0;
  for (let y = -1; y <= size.y; y++)
    for (let z = -1; z <= size.z; z++) for (let x = -1; x <= size.x; x++) voxels[index++] = voxelAt(x, y, z);
  return { voxels, strides };
}

function cellOf({ across, up, normal }: Side, layer: number, u: number, v: number, out: Vector3): Vector3 {
  return out
    .copy(normal)
    .multiply(normal)
    .multiplyScalar(layer)
    .addScaledVector(across, u)
    .addScaledVector(up, v);
}

const cell = new Vector3();

function fillLooks(
  looks: Int32Array,
  { voxels, strides }: Block,
  volume: Volume,
  side: Side,
  layer: number,
  shading: Shading,
): void {
  const [across, up, ahead] = [strides.dot(side.across), strides.dot(side.up), strides.dot(side.normal)];
  const [width, height] = [volume.size.dot(side.across), volume.size.dot(side.up)];
  const first = cellOf(side, layer, 0, 0, cell).addScalar(1).dot(strides);
  const isSunlit = shading === 'shadowed' && side.normal.y > 0;
  for (let v = 0; v < height; v++) {
    for (let u = 0; u < width; u++) {
      const index = first + u * across + v * up;
      const voxel = voxels[index] ?? AIR;
      if (voxel === AIR || voxels[index + ahead] !== AIR) continue;
      const occlusion = shading === 'flat' ? 0 : occlusionAt(voxels, index + ahead, across, up);
      const shadow = isSunlit && isShadowed(volume, cellOf(side, layer + 1, u, v, cell)) ? SHADOW_BIT : 0;
      looks[v * width + u] = voxel | (occlusion << OCCLUSION_SHIFT) | shadow;
    }
  }
}

function occlusionAt(voxels: Uint8Array, front: number, across: number, up: number): number {
  const solid = (u: number, v: number) => Number(voxels[front + u * across + v * up] !== AIR);
  return QUAD.reduce((bits: number, [right, top], corner) => {
    const [u, v] = [right * 2 - 1, top * 2 - 1];
    const edges = solid(u, 0) + solid(0, v);
    // One level for a straight wall and for its end lets the whole strip along it merge.
    return bits | ((edges === 2 ? 3 : Math.max(edges, solid(u, v))) << (corner * 2));
  }, 0);
}

function isShadowed({ voxelAt, cell: size }: Volume, { x, y, z }: Vector3): boolean {
  for (let step = 1; step <= SHADOW_STEPS; step++) {
    const reach = step / SUN.y / size.x;
    if (voxelAt(Math.round(x + SUN.x * reach), y + step - 1, Math.round(z + SUN.z * reach)) !== AIR)
      return true;
  }
  return false;
}

interface Rectangle {
  look: number;
  u: number;
  v: number;
  width: number;
  height: number;
}

/** Covers the faces with rectangles of one look, and leaves `looks` empty. */
function takeRectangles(looks: Int32Array, rowLength: number): Rectangle[] {
  const rectangles: Rectangle[] = [];
  for (let index = 0; index < looks.length; index++) {
    const look = looks[index];
    if (!look) continue;
    const u = index % rowLength;
    let width = 1;
    while (u + width < rowLength && looks[index + width] === look) width++;
    let height = 0;
    for (let start = index; start < looks.length; start += rowLength, height++) {
      let end = start;
      while (end < start + width && looks[end] === look) end++;
      if (end < start + width) break;
      looks.fill(0, start, end);
    }
    rectangles.push({ look, u, v: Math.floor(index / rowLength), width, height });
  }
  return rectangles;
}

function cornersOf(volume: Volume, side: Side, layer: number, rectangle: Rectangle): Corner[] {
  const { look, u, v, width, height } = rectangle;
  return QUAD.map(([right, top], corner) => ({
    point: cellOf(
      side,
      layer + Number(side.outward),
      u + right * (width + 2 * OVERLAP) - OVERLAP,
      v + top * (height + 2 * OVERLAP) - OVERLAP,
      new Vector3(),
    )
      .multiply(volume.cell)
      .add(volume.corner),
    openness: at(OPENNESS, (look >> (OCCLUSION_SHIFT + corner * 2)) & 3),
  }));
}
