import { Box3, Vector3 } from 'three';
import { VOXELS_PER_TILE, type Palette } from '../../content/schema/shapes.ts';
import { moved, resized } from '../../content/schema/solids.ts';
import type { PlayerLivery } from '../../content/schema/feats.ts';
import type { Fitting } from '../../content/schema/parts.ts';
import type { Look, UnitKind } from '../../sim/blueprint/kit.ts';
import { perRuleset } from '../shownRuleset.ts';
import { assembleItem, assembleUnit, type Assembly } from './assemble.ts';
import { painted } from './liveries.ts';
import { facesOf } from './prism.ts';
import { shapeOf } from './shapes.ts';
import { inkOf, skinOf, type PaintedSolid, type SkinFace } from './skin.ts';

/** A unit or a loose item, looking east with its feet at the origin. Measures are in tiles, flight included. */
export interface Model {
  faces: SkinFace[];
  /** Its outline. */
  ink: SkinFace[];
  /** It comes in numbers, so it is the first to go without its outline and its shadow. */
  isHorde: boolean;
  /** A recruit or a design, which nothing may hide. */
  isMachine: boolean;
  height: number;
  /** The height of the middle of its body. */
  centre: number;
  radius: number;
  /** Half its length or its width, whichever is more. */
  reach: number;
  /** How far it holds itself above the ground. */
  altitude: number;
  muzzle: Vector3;
  hasTurret: boolean;
  /** How much one voxel's colour differs from the next. */
  grain: number;
  /** How much darker its feet are than its top, which then stands out from whatever is behind it. */
  footShade: number;
}

/** `ink` is the width of the outline, in voxels. */
const PAINT = { grain: 0.1, ink: 0.4, footShade: 0.2, isHorde: false, isMachine: false };
const OXIDE = { ...PAINT, grain: 0.16, ink: 0.45, footShade: 0.4 };
const FINISHES: Record<UnitKind, typeof PAINT> = {
  machine: { ...PAINT, ink: 0.36, isMachine: true },
  summon: { ...PAINT, ink: 0.3, isHorde: true },
  enemy: { ...OXIDE, isHorde: true },
  elite: { ...OXIDE, ink: 0.5, footShade: 0.2 },
  boss: { ...OXIDE, ink: 0.6, footShade: 0.35 },
};
/** In voxels. */
const ITEM_SIZE = 9;
const ITEM_ALTITUDE = 2;
/** Several times what a field can show at once. The least recently asked for goes first. */
const KEPT_MODELS = 400;

const models = perRuleset(() => ({ byKey: new Map<string, Model>(), byLook: new WeakMap<Look, Model>() }));

function remembered(key: string, build: () => Model): Model {
  const { byKey } = models();
  const model = byKey.get(key) ?? build();
  byKey.delete(key);
  byKey.set(key, model);
  const [oldest] = byKey.keys();
  if (oldest && byKey.size > KEPT_MODELS) byKey.delete(oldest);
  return model;
}

export function modelOf(look: Look, worn?: PlayerLivery): Model {
  const { byLook } = models();
  const known = !worn && byLook.get(look);
  if (known) return known;
  // What it is called, carries or was sent by changes nothing in its model.
  const { kind, id, rank, livery, blueprint, items, refits } = look;
  const key = JSON.stringify([kind, id, rank, livery, blueprint, items, refits, worn]);
  const model = remembered(key, () => modelFrom(assembleUnit(look, worn), FINISHES[look.kind]));
  if (!worn) byLook.set(look, model);
  return model;
}

/** Every loose item is shown at one size, afloat over the middle of its tile. */
export function modelOfItem(item: Fitting): Model {
  return remembered(`${item.part}/${item.level}`, () => {
    const assembly = assembleItem(item);
    const bounds = boundsOf(assembly.solids);
    const middle = bounds.getCenter(new Vector3());
    const scale = ITEM_SIZE / Math.max(...bounds.getSize(new Vector3()));
    const solids = assembly.solids.map((solid) =>
      resized(
        moved(solid, ([x, y, z]) => [x - middle.x, y - bounds.min.y, z - middle.z]),
        scale,
      ),
    );
    return modelFrom({ ...assembly, solids, altitude: ITEM_ALTITUDE }, PAINT);
  });
}

/** A structure that can be hurt, and so is drawn as a unit is. One shape has one palette. */
export function modelOfStructure(id: string, palette: Palette): Model {
  return remembered(id, () =>
    modelFrom(
      { solids: painted(shapeOf(id), palette), muzzle: [0, 0, 0], altitude: 0, hasTurret: false },
      PAINT,
    ),
  );
}

function boundsOf(solids: PaintedSolid[]): Box3 {
  return new Box3().setFromPoints(solids.flatMap(facesOf).flatMap(({ corners }) => corners));
}

function modelFrom({ solids, muzzle, altitude, hasTurret }: Assembly, finish: typeof PAINT): Model {
  const bounds = boundsOf(solids);
  const size = bounds.getSize(new Vector3());
  return {
    faces: skinOf(solids),
    ink: inkOf(solids, finish.ink),
    isHorde: finish.isHorde,
    isMachine: finish.isMachine,
    height: (altitude + bounds.max.y) / VOXELS_PER_TILE,
    centre: (altitude + bounds.max.y * 0.45) / VOXELS_PER_TILE,
    radius: (size.x + size.z) / 4 / VOXELS_PER_TILE,
    reach: Math.max(size.x, size.z) / 2 / VOXELS_PER_TILE,
    altitude: altitude / VOXELS_PER_TILE,
    muzzle: new Vector3(muzzle[0], muzzle[1] + altitude, muzzle[2]).divideScalar(VOXELS_PER_TILE),
    hasTurret,
    grain: finish.grain,
    footShade: finish.footShade,
  };
}
