/** Builds a unit's solids from its blueprint: what is fitted is what is seen. */
import type { PlayerLivery } from '../../content/schema/feats.ts';
import type { Shape } from '../../content/schema/shapes.ts';
import { resized, type Point } from '../../content/schema/solids.ts';
import type { Fitting } from '../../content/schema/parts.ts';
import type { Look, UnitKind } from '../../sim/blueprint/kit.ts';
import { at } from '../../sim/lookup.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { centred, largestFit, setBack } from './fitToTile.ts';
import { isRust, painted, paletteOf, paletteOfPart } from './liveries.ts';
import { findShape, shapeOf } from './shapes.ts';
import type { PaintedSolid } from './skin.ts';
import { hasTurret, seated, socketOn, type SocketKind } from './sockets.ts';

/** All in voxels. */
export interface Assembly {
  solids: PaintedSolid[];
  muzzle: Point;
  altitude: number;
  hasTurret: boolean;
}

const SIZE_BY_RANK = [0.88, 0.94, 1];
/** Of a unit of the highest rank. A machine is drawn smaller where its tile asks for it. */
const SIZE_BY_KIND: Record<UnitKind, number> = {
  machine: 1,
  summon: 0.66,
  enemy: 0.96,
  elite: 1.2,
  boss: 1.12,
};
/** The same in every foundry, so that the marks are learnt once. */
const ROLE_PAINT = '#f4f6fa';

/** A part that was added to the content without a shape is drawn as a spare one of its kind. */
function shapeOfPart(id: string): Shape {
  return findShape(id) ?? shapeOf(`spare-${shownRuleset().parts.get(id).kind}`);
}

/** A recruit or a foundry may build a chassis in a way of its own. */
function chassisOf({ blueprint: { chassis }, id, livery }: Look): Shape {
  return (
    findShape(`${chassis.part}/${id}`) ?? findShape(`${chassis.part}/${livery}`) ?? shapeOfPart(chassis.part)
  );
}

function crestOf(look: Look): Shape | null {
  if (isRust(look)) return look.kind === 'elite' ? shapeOf('crest-elite') : null;
  return look.rank > 1 && look.kind === 'machine' ? shapeOf(`crest-${look.rank}`) : null;
}

/** A recruit wears the mark of its first role. */
function roleOf({ kind, id }: Look): string | undefined {
  return kind === 'machine' ? shownRuleset().units.find(id)?.roles[0] : undefined;
}

export function assembleUnit(look: Look, worn?: PlayerLivery): Assembly {
  const isMachine = look.kind === 'machine';
  const palette = paletteOf(look, worn);
  const chassis = chassisOf(look);
  const fitted: { kind: SocketKind; solids: PaintedSolid[] }[] = [];
  const fit = (kind: SocketKind, solids: PaintedSolid[]) => {
    const taken = fitted.filter((other) => other.kind === kind).length;
    const numbered = solids.map((solid) => ({ ...solid, fitting: fitted.length }));
    const placed = seated(numbered, socketOn(chassis, kind, taken));
    fitted.push({ kind, solids: isMachine && kind === 'weapon' ? setBack(placed) : placed });
  };
  for (const fitting of look.blueprint.parts) {
    const { kind } = shownRuleset().parts.get(fitting.part);
    if (kind === 'brain' || kind === 'chassis') continue;
    const isRefit = look.refits?.includes(fitting.part);
    fit(kind, isRefit ? refitSolids(fitting, kind) : painted(shapeOfPart(fitting.part), palette));
  }
  for (const item of look.items) fit('item', wornItem(item));
  const crest = crestOf(look);
  if (crest) fit('crest', painted(crest, palette));
  const role = roleOf(look);
  const mark = role && findShape(`role-${role}`);
  if (mark) fit(role === 'bulwark' ? 'prow' : 'mast', painted(mark, { ...palette, accent: ROLE_PAINT }));

  const built = [...painted(chassis, palette), ...fitted.flatMap(({ solids }) => solids)];
  const whole = isMachine ? centred(built) : built;
  const fullSize = Math.min(
    chassis.scale * SIZE_BY_KIND[look.kind],
    isMachine ? largestFit(whole) : Infinity,
  );
  const solids = whole.map((solid) => resized(solid, fullSize * at(SIZE_BY_RANK, look.rank - 1)));
  const weapon = fitted.findIndex(({ kind }) => kind === 'weapon');
  return {
    solids,
    muzzle: tipOf(solids.filter(({ fitting }) => (fitting ?? -1) === weapon)),
    altitude: chassis.altitude,
    hasTurret: hasTurret(chassis),
  };
}

export function assembleItem(item: Fitting): Assembly {
  const solids = itemSolids(item);
  return { solids, muzzle: tipOf(solids), altitude: 0, hasTurret: false };
}

function itemSolids(item: Fitting): PaintedSolid[] {
  return painted(shapeOfPart(item.part), paletteOfPart(item));
}

/** A skill or an augment is a small module, and is drawn larger so that the change is seen. */
function refitSolids(refit: Fitting, kind: SocketKind): PaintedSolid[] {
  return itemSolids(refit).map((solid) => resized(solid, kind === 'weapon' ? 1 : 1.4));
}

function wornItem(item: Fitting): PaintedSolid[] {
  const isWeapon = shownRuleset().parts.get(item.part).kind === 'weapon';
  return itemSolids(item).map((solid) => resized(solid, isWeapon ? 0.6 : 0.9));
}

function tipOf(solids: PaintedSolid[]): Point {
  return solids.map(({ to }) => to).reduce((tip, point) => (point[0] > tip[0] ? point : tip));
}
