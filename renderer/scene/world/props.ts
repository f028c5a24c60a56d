import { Vector3 } from 'three';
import { VOXELS_PER_TILE, type Palette } from '../../../content/schema/shapes.ts';
import { perRuleset } from '../../shownRuleset.ts';
import { painted } from '../../models/liveries.ts';
import { shapeOf } from '../../models/shapes.ts';
import { isLit, skinOf, type SkinFace } from '../../models/skin.ts';
import type { Surface } from './Surface.ts';

export interface Placing {
  x: number;
  y?: number;
  z: number;
  turns?: number;
  scale?: number;
}

const UP = new Vector3(0, 1, 0);
/** Voxels above the ground within which a prop darkens toward its foot. */
const FOOT = 4;

const skins = perRuleset(() => new WeakMap<Palette, Map<string, SkinFace[]>>());

function skinOfProp(id: string, palette: Palette): SkinFace[] {
  const known = skins().get(palette) ?? new Map<string, SkinFace[]>();
  const skin = known.get(id) ?? skinOf(painted(shapeOf(id), palette));
  skins().set(palette, known.set(id, skin));
  return skin;
}

/** Stands a shape on the ground. */
export function addProp(surface: Surface, id: string, palette: Palette, placing: Placing): void {
  const { x, y = 0, z, turns = 0, scale = 1 } = placing;
  const turn = (vector: Vector3) => vector.clone().applyAxisAngle(UP, turns * 2 * Math.PI);
  const place = new Vector3(x, y, z);
  for (const { solid, normal, corners } of skinOfProp(id, palette)) {
    const placed = corners.map(({ point, openness }) => ({
      point: turn(point)
        .multiplyScalar(scale / VOXELS_PER_TILE)
        .add(place),
      openness:
        normal.y < 0.5 && Math.abs(point.y) < FOOT ? openness * (0.8 + Math.abs(point.y) * 0.05) : openness,
    }));
    surface.add(placed, turn(normal), solid.colour, { sheen: isLit(solid) ? 'glows' : 'matte' });
  }
}
