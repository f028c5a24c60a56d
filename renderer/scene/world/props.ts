import { Vector3, type Color } from 'three';
import { VOXELS_PER_TILE, type Palette, type Shape } from '../../../content/schema/shapes.ts';
import { perRuleset } from '../../shownRuleset.ts';
import { painted } from '../../models/liveries.ts';
import { shapeOf } from '../../models/shapes.ts';
import { inkOf, isLit, skinOf, type SkinFace } from '../../models/skin.ts';
import type { Surface } from './Surface.ts';

export interface Placing {
  x: number;
  y?: number;
  z: number;
  turns?: number;
  scale?: number;
  /** Multiplies its colours. */
  shade?: Color | undefined;
  /** Gives it a thin outline. */
  ink?: Color;
}

const UP = new Vector3(0, 1, 0);
/** Voxels above the ground within which a prop darkens toward its foot. */
const FOOT = 4;

/** In voxels. The edges of something that lies this flat are too thin to see. */
const FLAT = 0.2;

/** In voxels. It is thinner than a unit's, and only a prop's larger solids have it. */
const INK = { width: 0.3, leastLength: 2.3 };

const skins = perRuleset(() => new WeakMap<Palette, Map<Shape, SkinFace[]>>());

/** What lies flat on the ground keeps only its top, and is not shaded by its neighbours. */
function asDecal(face: SkinFace): SkinFace[] {
  const { solid, normal, corners } = face;
  if (!corners.every(({ point }) => point.y >= 0 && point.y <= FLAT)) return [face];
  return normal.y > 0.5
    ? [{ solid, normal, corners: corners.map(({ point }) => ({ point, openness: 1 })) }]
    : [];
}

function skinOfProp(shape: Shape, palette: Palette): SkinFace[] {
  const known = skins().get(palette) ?? new Map<Shape, SkinFace[]>();
  const skin = known.get(shape) ?? skinOf(painted(shape, palette)).flatMap(asDecal);
  skins().set(palette, known.set(shape, skin));
  return skin;
}

function outlineOf(shape: Shape, palette: Palette, colour: Color): SkinFace[] {
  const bulky = painted(shape, palette).filter(
    ({ from, to }) => Math.hypot(to[1] - from[1], to[2] - from[2]) > INK.leastLength,
  );
  return inkOf(bulky, INK.width).map((face) => ({ ...face, solid: { ...face.solid, colour } }));
}

/** Stands a shape on the ground: one of the ruleset's by its id, or one of the scenery's own. */
export function addProp(surface: Surface, shape: string | Shape, palette: Palette, placing: Placing): void {
  const { x, y = 0, z, turns = 0, scale = 1, shade, ink } = placing;
  const turn = (vector: Vector3) => vector.clone().applyAxisAngle(UP, turns * 2 * Math.PI);
  const place = new Vector3(x, y, z);
  const form = typeof shape === 'string' ? shapeOf(shape) : shape;
  const faces = [...skinOfProp(form, palette), ...(ink ? outlineOf(form, palette, ink) : [])];
  for (const { solid, normal, corners } of faces) {
    const placed = corners.map(({ point, openness }) => ({
      point: turn(point)
        .multiplyScalar(scale / VOXELS_PER_TILE)
        .add(place),
      openness:
        normal.y < 0.5 && Math.abs(point.y) < FOOT ? openness * (0.8 + Math.abs(point.y) * 0.05) : openness,
    }));
    const colour = shade ? solid.colour.clone().multiply(shade) : solid.colour;
    surface.add(placed, turn(normal), colour, { sheen: isLit(solid) ? 'glows' : 'matte' });
  }
}
