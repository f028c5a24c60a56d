/**
 * The rules let the Rust share a tile, and walk through machines. The picture moves each a little from its
 * true place, so that a crowd stands side by side round whatever holds it up.
 */
import { canCross, isInside, type Plateau } from '../../../sim/board/plateau.ts';
import { clamp, TILE } from '../../../sim/measures.ts';
import { sizeOfRole } from '../board/roles.ts';
import { approach, scatter } from '../motion.ts';
import type { Fighter } from './fighter.ts';

/** In tiles. No unit is drawn farther than this from its true place. */
const MOST_ASIDE = 0.85;
/** What holds a tile keeps others this far from its middle. */
const HELD_RADIUS = 0.5;
/** Legs and tails may interleave, so a body counts as this share of its model. */
const SOLID_SHARE = 0.85;
/** Each placing starts this much nearer the true place than the last ended, so a crowd closes up as it thins. */
const RETURN = 0.25;
/** Units on one spot need a first difference to be parted along. */
const SEED_TILES = 0.3;
const PASSES = 8;
/** A plain enemy shrinks by `step` for each other within `tiles`, down to `least`. */
const CROWDING = { tiles: 0.8, step: 0.05, least: 0.7 };
/** A flyer starts to climb this far before it is over something, and no higher than this for it. */
const CLIMB = { early: 0.2, most: 0.9 };
/** An offset stops this far short of a tile that the unit could not stand on. */
const BRINK = 0.25;
const EASING_RATE = 7;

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
  for (const fighter of fighters) {
    if (fighter.exit || fighter.next.wreck) continue;
    (fighter.kit.locomotion === 'flyer' ? air : ground).push(bodyOf(fighter));
  }
  for (const layer of [ground, air]) {
    for (const body of layer) shrinkInCrowd(body, layer);
    for (let pass = 0; pass < PASSES; pass++) {
      pushApart(layer);
      for (const body of layer) if (body.give > 0) keepNear(body, plateau);
    }
    for (const { fighter, x, z, trueX, trueZ } of layer) {
      fighter.wantedOffset.x = x - trueX;
      fighter.wantedOffset.z = z - trueZ;
    }
  }
  for (const flyer of air) flyer.fighter.wantedOffset.lift = climbOver(flyer, ground);
}

/** With `elapsed` infinite, it is there at once. */
export function easeOffset({ offset, wantedOffset }: Fighter, elapsed: number): void {
  const effort = elapsed * EASING_RATE;
  offset.x = approach(offset.x, wantedOffset.x, effort);
  offset.z = approach(offset.z, wantedOffset.z, effort);
  offset.lift = approach(offset.lift, wantedOffset.lift, effort);
  offset.size = approach(offset.size, wantedOffset.size, effort);
}

function bodyOf(fighter: Fighter): Body {
  const { next, model, wantedOffset } = fighter;
  const { kind, role } = next.look;
  const [trueX, trueZ] = [next.x / TILE, next.z / TILE];
  const radius = next.holdsTile ? HELD_RADIUS : model.radius * sizeOfRole(role) * SOLID_SHARE;
  if (next.holdsTile || kind === 'boss' || role === 'nest')
    return { fighter, trueX, trueZ, x: trueX, z: trueZ, radius: Math.min(radius, 1), give: 0 };
  const start = (last: number, axis: number) =>
    last * (1 - RETURN) + (scatter(next.id, axis) - 0.5) * SEED_TILES * RETURN;
  const [x, z] = [trueX + start(wantedOffset.x, 0), trueZ + start(wantedOffset.z, 1)];
  return { fighter, trueX, trueZ, x, z, radius, give: 1 / (radius * radius) };
}

function shrinkInCrowd(body: Body, layer: Body[]): void {
  const { next, wantedOffset } = body.fighter;
  if (next.look.kind !== 'enemy' || body.give === 0) return;
  let others = -1;
  for (const { trueX, trueZ } of layer)
    if (Math.abs(trueX - body.trueX) < CROWDING.tiles && Math.abs(trueZ - body.trueZ) < CROWDING.tiles)
      others++;
  wantedOffset.size = Math.max(CROWDING.least, 1 - others * CROWDING.step);
  body.radius *= wantedOffset.size;
}

function pushApart(layer: Body[]): void {
  for (const a of layer) {
    for (const b of layer) {
      if (b === a) break;
      const dx = b.x - a.x;
      const dz = b.z - a.z;
      const room = a.radius + b.radius;
      const squared = dx * dx + dz * dz;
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
  const reach = (x: number, z: number) =>
    canCross(plateau, x, z, fighter.kit.locomotion) ? 1 + BRINK : BRINK;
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
    const { model, next, pose } = under.fighter;
    const room = radius + under.radius + (fighter.next.holdsTile ? -HELD_RADIUS : CLIMB.early);
    if (Math.abs(under.x - x) < room && Math.abs(under.z - z) < room)
      top = Math.max(top, pose.y + model.height * sizeOfRole(next.look.role));
  }
  return clamp(top - fighter.model.altitude - fighter.pose.y, 0, CLIMB.most);
}
