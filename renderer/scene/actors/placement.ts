/**
 * The rules let the Rust share a tile, and walk through machines. The picture moves each a little from its
 * true place, so that a crowd stands side by side round whatever holds it up.
 */
import { canCross, isInside, type Plateau } from '../../../sim/board/plateau.ts';
import { DIRECTIONS } from '../../../sim/board/tile.ts';
import { clamp, TILE } from '../../../sim/measures.ts';
import { isBossOrWarden, isRustUnit } from '../../store/subjects.ts';
import { sizeOfRole } from '../board/roles.ts';
import { awayFromCamera } from '../camera/projection.ts';
import { approach, scatter } from '../motion.ts';
import type { Fighter } from './fighter.ts';
import { giveWay } from './giants.ts';

/** In tiles. No unit is drawn farther than this from its true place. */
const MOST_ASIDE = 1.3;
/** What holds a tile keeps others this far from its middle. */
const HELD_RADIUS = 0.56;
const PLATE_RADIUS = 0.4;
/** In tiles: the ground that shows round each body. */
const CLEARANCE = { elite: 0.14, other: 0.04 };
/** A plain enemy that is held up stands `step` back along its way for each within `tiles` that goes before it. */
const QUEUE = { tiles: 0.7, step: 0.3 };
/** Each placing starts this much nearer the true place than the last ended, so a crowd closes up as it thins. */
const RETURN = 0.25;
/** Units on one spot need a first difference to be parted along. */
const SEED_TILES = 0.3;
const PASSES = 8;
const MOST_SQUEEZED = { enemy: 0.76, elite: 0.92 };
/** In tiles toward the camera, at the height of a flyer. */
const VIEW = { ahead: 0.55, radius: 0.4 };
/** The share of a squared distance that is lost on screen between one unit and another behind it. */
const DEPTH_LOST = 0.42;
/** An enemy shrinks by `step` for each other within `tiles`, down to `least`, and to no less `reach` than can be read. */
const CROWDING = { tiles: 1.05, step: 0.075, reach: 0.28, least: { enemy: 0.7, elite: 0.95 } };
/** A flyer starts to climb this far before it is over something, and no higher than this for it. */
const CLIMB = { early: 0.2, most: 0.9 };
/** Toward a tile that the unit could not stand on, an offset ends this far from the middle of the last: farther for a small body. */
const BRINK = { least: 0.25, most: 0.47, byRadius: 0.3 };
const EASING_RATES = { giant: 3, other: 7 };

/** A machine is drawn this small in a file of them, where it would hide the one behind, and as a wreck. */
const MACHINE_SIZES = { inFile: 0.8, wreck: 0.78 };
/** In tiles: a flying machine in a file comes down to this, over its own plate. */
const FILE_ALTITUDE = 0.2;

/** As it was when the present placing began. */
let away = awayFromCamera();

interface Body {
  fighter: Fighter;
  trueX: number;
  trueZ: number;
  x: number;
  z: number;
  radius: number;
  /** How readily it gives way. 0 is never. */
  give: number;
}

/** Sets each fighter's `wantedOffset` for the frame that it is bound for. */
export function spreadOut(fighters: Iterable<Fighter>, plateau: Plateau): void {
  const [ground, air]: [Body[], Body[]] = [[], []];
  const present = [...fighters].filter(({ exit }) => !exit);
  const army = present.filter(({ next }) => !isRustUnit(next));
  away = awayFromCamera();
  for (const fighter of present) {
    if (fighter.next.look.kind === 'machine') makeRoom(fighter, army);
    if (fighter.next.wreck) continue;
    if (isBossOrWarden(fighter.next.look)) giveWay(fighter, army, plateau);
    (fighter.kit.locomotion === 'flyer' ? air : ground).push(bodyOf(fighter, present));
  }
  for (const layer of [ground, air]) {
    for (const body of layer) shrinkInCrowd(body, layer);
    const jostling =
      layer === air
        ? [...air, ...ground.flatMap(viewOfMachine)]
        : [...ground, ...air.flatMap(plateOfMachine)];
    for (let pass = 0; pass < PASSES; pass++) {
      pushApart(jostling);
      for (const body of layer) if (body.give > 0) keepNear(body, plateau);
    }
    for (const body of layer) squeeze(body, layer === air ? air : jostling);
    for (const { fighter, x, z, trueX, trueZ } of layer) {
      fighter.wantedOffset.x = x - trueX;
      fighter.wantedOffset.z = z - trueZ;
    }
  }
  for (const flyer of air) flyer.fighter.wantedOffset.lift = climbOver(flyer, ground);
}

/** With `elapsed` infinite, it is there at once. */
export function easeOffset({ offset, wantedOffset, unit }: Fighter, elapsed: number): void {
  const effort = elapsed * EASING_RATES[isBossOrWarden(unit.look) ? 'giant' : 'other'];
  offset.x = approach(offset.x, wantedOffset.x, effort);
  offset.z = approach(offset.z, wantedOffset.z, effort);
  offset.lift = approach(offset.lift, wantedOffset.lift, effort);
  offset.size = approach(offset.size, wantedOffset.size, effort);
}

function makeRoom({ next, wantedOffset }: Fighter, army: Fighter[]): void {
  const isInFile = army.some(({ next: other }) => {
    const [dx, dz] = [(other.x - next.x) / TILE, (other.z - next.z) / TILE];
    const depth = Math.abs(dx * away.x + dz * away.z);
    return other.look.kind === 'machine' && !other.wreck && depth > 0.8 && Math.hypot(dx, dz) < 1.1;
  });
  wantedOffset.lift = 0;
  wantedOffset.size = next.wreck ? MACHINE_SIZES.wreck : isInFile ? MACHINE_SIZES.inFile : 1;
}

/** In tiles. An elite goes first and takes three places, and then whoever came first. */
function backInQueue({ unit, next }: Fighter, present: Fighter[]): number {
  if (next.look.kind !== 'enemy' || next.target === 0 || next.x !== unit.x || next.z !== unit.z) return 0;
  let places = 0;
  for (const { next: other } of present) {
    if (Math.abs(other.x - next.x) + Math.abs(other.z - next.z) > QUEUE.tiles * TILE) continue;
    if (other.look.kind === 'elite') places += 3;
    else if (other.look.kind === 'enemy' && other.id < next.id) places++;
  }
  return places * QUEUE.step;
}

function bodyOf(fighter: Fighter, present: Fighter[]): Body {
  const { next, model, wantedOffset } = fighter;
  const { role } = next.look;
  const [trueX, trueZ] = [next.x / TILE, next.z / TILE];
  if (isBossOrWarden(next.look)) {
    const radius = model.radius * sizeOfRole(role) * wantedOffset.size;
    return { fighter, trueX, trueZ, x: trueX + wantedOffset.x, z: trueZ + wantedOffset.z, radius, give: 0 };
  }
  const isElite = next.look.kind === 'elite';
  const clearance = CLEARANCE[isElite ? 'elite' : 'other'];
  const radius = next.holdsTile ? HELD_RADIUS : (model.radius + model.reach) / 2 + clearance;
  if (next.holdsTile || role === 'nest')
    return { fighter, trueX, trueZ, x: trueX, z: trueZ, radius, give: 0 };
  const [back, ahead] = [backInQueue(fighter, present), DIRECTIONS[next.facing]];
  const start = (axis: 'x' | 'z', index: number) =>
    wantedOffset[axis] * (1 - RETURN) +
    ((scatter(next.id, index) - 0.5) * SEED_TILES - ahead[axis] * back) * RETURN;
  const [x, z] = [trueX + start('x', 0), trueZ + start('z', 1)];
  return { fighter, trueX, trueZ, x, z, radius, give: (isElite ? 0.3 : 1) / (radius * radius) };
}

/** The air through which a machine is seen, which flyers keep out of. */
function viewOfMachine(body: Body): Body[] {
  if (body.fighter.next.look.kind !== 'machine') return [];
  return [
    {
      ...body,
      x: body.x - away.x * VIEW.ahead,
      z: body.z - away.z * VIEW.ahead,
      radius: VIEW.radius,
      give: 0,
    },
  ];
}

/** The ground under a flying machine, where its plate and pin are. */
function plateOfMachine(body: Body): Body[] {
  return body.fighter.next.look.kind === 'machine' ? [{ ...body, radius: PLATE_RADIUS, give: 0 }] : [];
}

/** Null for one that keeps its size in a crowd. */
function leastSizeOf({ give, fighter }: Body): number | null {
  const { kind } = fighter.next.look;
  if (give === 0 || (kind !== 'enemy' && kind !== 'elite')) return null;
  return clamp(CROWDING.reach / fighter.model.reach, CROWDING.least[kind], 1);
}

function shrinkInCrowd(body: Body, layer: Body[]): void {
  const { wantedOffset } = body.fighter;
  const least = leastSizeOf(body);
  if (!least) return;
  let others = -1;
  for (const { trueX, trueZ } of layer)
    if (Math.abs(trueX - body.trueX) < CROWDING.tiles && Math.abs(trueZ - body.trueZ) < CROWDING.tiles)
      others++;
  wantedOffset.size = Math.max(least, 1 - others * CROWDING.step);
  body.radius *= wantedOffset.size;
}

function squaredOnScreen(dx: number, dz: number): number {
  return dx * dx + dz * dz - (dx * away.x + dz * away.z) ** 2 * DEPTH_LOST;
}

/** One that is hemmed in, and still overlaps another, shrinks a little more. */
function squeeze(body: Body, layer: Body[]): void {
  if (!leastSizeOf(body)) return;
  let share = 1;
  for (const other of layer)
    if (other !== body)
      share = Math.min(
        share,
        squaredOnScreen(other.x - body.x, other.z - body.z) / (body.radius + other.radius) ** 2,
      );
  body.fighter.wantedOffset.size *= Math.max(
    MOST_SQUEEZED[body.fighter.next.look.kind === 'elite' ? 'elite' : 'enemy'],
    Math.sqrt(share),
  );
}

function pushApart(layer: Body[]): void {
  for (const a of layer) {
    for (const b of layer) {
      if (b === a) break;
      const dx = b.x - a.x;
      const dz = b.z - a.z;
      const room = a.radius + b.radius;
      const squared = squaredOnScreen(dx, dz);
      if (squared >= room * room || squared === 0 || a.give + b.give === 0) continue;
      const push = (room / Math.sqrt(squared) - 1) / (a.give + b.give);
      a.x -= dx * push * a.give;
      a.z -= dz * push * a.give;
      b.x += dx * push * b.give;
      b.z += dz * push * b.give;
    }
  }
}

/** Near its true place, and off holes and obstacles: the picture must not say what the rules forbid. */
function keepNear(body: Body, plateau: Plateau): void {
  const { trueX, trueZ, fighter } = body;
  const share = Math.min(1, MOST_ASIDE / Math.hypot(body.x - trueX, body.z - trueZ));
  body.x = trueX + (body.x - trueX) * share;
  body.z = trueZ + (body.z - trueZ) * share;

  const [tileX, tileZ] = [Math.round(trueX), Math.round(trueZ)];
  if (!isInside(plateau, tileX, tileZ)) return;
  const brink = Math.max(BRINK.least, BRINK.most - body.radius * BRINK.byRadius);
  const reach = (x: number, z: number) =>
    canCross(plateau, x, z, fighter.kit.locomotion) ? 1 + brink : brink;
  body.x = clamp(
    body.x,
    Math.min(trueX, tileX - reach(tileX - 1, tileZ)),
    Math.max(trueX, tileX + reach(tileX + 1, tileZ)),
  );
  const column = Math.round(body.x);
  body.z = clamp(
    body.z,
    Math.min(trueZ, tileZ - reach(column, tileZ - 1)),
    Math.max(trueZ, tileZ + reach(column, tileZ + 1)),
  );
}

function climbOver({ fighter, x, z, radius }: Body, ground: Body[]): number {
  if (fighter.next.look.kind === 'boss') return 0;
  let top = 0;
  for (const under of ground) {
    const { model, next, pose, wantedOffset } = under.fighter;
    const room = radius + under.radius + (fighter.next.holdsTile ? -HELD_RADIUS : CLIMB.early);
    if (Math.abs(under.x - x) < room && Math.abs(under.z - z) < room)
      top = Math.max(top, pose.y + model.height * sizeOfRole(next.look.role) * wantedOffset.size);
  }
  const { altitude } = fighter.model;
  const { size } = fighter.wantedOffset;
  const isInFile = fighter.next.look.kind === 'machine' && size < 1;
  const least = isInFile ? Math.min(0, FILE_ALTITUDE - altitude * size) : 0;
  return clamp(top - altitude - fighter.pose.y, least, CLIMB.most);
}
