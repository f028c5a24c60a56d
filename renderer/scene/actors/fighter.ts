/** One unit of a battle, posed from the frames on either side of the playhead and from what lately befell it. */
import { MathUtils } from 'three';
import { kitOfLook } from '../../../sim/blueprint/catalogue.ts';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import type { Plateau } from '../../../sim/board/plateau.ts';
import type { Tile } from '../../../sim/board/tile.ts';
import { TILE } from '../../../sim/measures.ts';
import type { UnitFrame } from '../../../sim/battle/view/frame.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { modelOf } from '../../models/model.ts';
import { createPose, headingAlong, INK, type Pose } from '../../models/pose.ts';
import { awayFromCamera } from '../camera/projection.ts';
import { afterglow, approach, arch, easeOut, progress, scatter, swivel } from '../motion.ts';
import { COLOURS } from '../paint/palette.ts';
import { topAt } from '../world/heights.ts';
import { DROP_SECONDS, dropHeight, headingOf, tiltOf, type Actor } from './actor.ts';
import { leave, lieOrRise, RESERVE_FLIGHT, type Exit } from './exits.ts';
import { animate, createMotion, type Motion } from './poses.ts';
import { sizeOfRole } from '../board/roles.ts';
import { liveryOfSeat } from '../../store/cosmetics.ts';
import { isBossOrWarden, isRustUnit, subjectOf } from '../../store/subjects.ts';

export const FLIGHTS = { push: { seconds: 0.2, height: 0.12 }, jump: { seconds: 0.42, height: 1.3 } };

/** From where the rules have a unit to where it is drawn, in tiles. `size` is a share of its own. See placement.ts. */
interface Offset {
  x: number;
  z: number;
  lift: number;
  size: number;
}

const noOffset = (): Offset => ({ x: 0, z: 0, lift: 0, size: 1 });

/** Times are on the scene's clock. */
export interface Fighter extends Actor {
  kit: Kit;
  unit: UnitFrame;
  /** Where it is bound. It is `unit` again if no later frame has it. */
  next: UnitFrame;
  offset: Offset;
  wantedOffset: Offset;
  arrivedAt: number;
  motion: Motion;
  /** From 0 to 1: how far its parts have fallen, as a wreck's do. */
  fallen: number;
  /** When the last shot at it lands: what that does to it is shown then. */
  struckAt: number;
  flash: { at: number; colour: number };
  flight: { from: Tile; at: number; how: keyof typeof FLIGHTS } | null;
  exit: Exit | null;
}

export interface Moment {
  now: number;
  elapsed: number;
  /** How far the playhead is from each fighter's `unit` to its `next`. */
  blend: number;
  plateau: Plateau;
  /** Motion is reduced. */
  isCalm: boolean;
}

const TURN_RATE = 12;
const BOSS_TURN_RATE = 4;
/** In radians. */
const BOSS_GLANCE = 0.22;
const ELITE_GLANCE = 0.45;
const AIM_RATE = 20;
/** A plain enemy is up to this much darker than its paint, so that two of a kind are told apart. */
const MOST_TARNISH = 0.2;

export function createFighter(unit: UnitFrame, plateau: Plateau, arrivedAt: number): Fighter {
  const [x, z, heading] = [unit.x / TILE, unit.z / TILE, headingOf(unit.facing)];
  const y = topAt(plateau, Math.round(x), Math.round(z));
  const isRival = unit.side === 1 && unit.look.kind === 'machine';
  return {
    subject: subjectOf(unit),
    side: unit.side,
    model: modelOf(unit.look, isRustUnit(unit) ? undefined : liveryOfSeat(unit.look.sentBy ?? unit.seat)),
    pose: {
      ...createPose(),
      x,
      y,
      z,
      heading,
      aim: heading,
      wreck: Number(unit.wreck !== null),
      isRival,
      tarnish: unit.look.kind === 'enemy' ? scatter(unit.id, 2) * MOST_TARNISH : 0,
      outline: isRival ? COLOURS.foeDeep : unit.side === 0 ? COLOURS.friendInk : INK,
    },
    kit: kitOfLook(shownRuleset(), unit.look),
    tile: null,
    isPresent: true,
    unit,
    next: unit,
    offset: noOffset(),
    wantedOffset: noOffset(),
    arrivedAt,
    motion: createMotion(x, z),
    fallen: Number(unit.wreck !== null),
    struckAt: -Infinity,
    flash: { at: -Infinity, colour: COLOURS.white },
    flight: null,
    exit: null,
  };
}

export function poseFighter(fighter: Fighter, target: Fighter | undefined, moment: Moment): void {
  const size = sizeOfRole(fighter.unit.look.role) * fighter.offset.size;
  if (fighter.exit && moment.now >= fighter.exit.at) {
    leave(fighter.pose, fighter.model, fighter.exit, moment);
    fighter.pose.scale *= size;
  } else {
    walk(fighter, target, moment);
    arrive(fighter, moment);
    fighter.pose.scale *= size;
    fighter.fallen = lieOrRise(fighter.pose, fighter.fallen, fighter.unit.wreck !== null, moment);
    animate(fighter, moment);
    tipAway(fighter.pose, tiltOf(fighter));
  }
  tint(fighter, moment.now);
}

function walk(fighter: Fighter, target: Fighter | undefined, { now, elapsed, blend, plateau }: Moment): void {
  const { pose, unit, next, flight, model } = fighter;
  const isRust = isRustUnit(unit);
  const along = flight ? 1 : blend;
  pose.x = MathUtils.lerp(unit.x, next.x, along) / TILE + fighter.offset.x;
  pose.z = MathUtils.lerp(unit.z, next.z, along) / TILE + fighter.offset.z;
  pose.lift = fighter.offset.lift;
  if (flight) {
    const t = progress(now, flight.at, FLIGHTS[flight.how].seconds);
    const way = flight.how === 'push' ? easeOut(t) : t;
    pose.x = MathUtils.lerp(flight.from.x, pose.x, way);
    pose.z = MathUtils.lerp(flight.from.z, pose.z, way);
    pose.lift += arch(t) * FLIGHTS[flight.how].height;
    if (t === 1) fighter.flight = null;
  }
  pose.y = approach(pose.y, topAt(plateau, Math.round(pose.x), Math.round(pose.z)), elapsed * 10);

  const [dx, dz] = [next.x - unit.x, next.z - unit.z];
  const isWalking = !flight && (dx !== 0 || dz !== 0);
  pose.stride = approach(pose.stride, Number(isWalking), elapsed * 10);

  const aim = target && !unit.wreck ? headingAlong(target.pose.x - pose.x, target.pose.z - pose.z) : null;
  // A machine's body shows its facing, which decides what it covers. The Rust has no such rule.
  const atRest =
    isRust || (model.altitude > 0 && unit.channel) ? (aim ?? pose.heading) : headingOf(unit.facing);
  const facing = isWalking ? headingAlong(dx, dz) : atRest;
  const heading = unit.look.kind === 'elite' ? towardViewer(facing, pose.heading) : facing;
  const isBoss = unit.look.kind === 'boss';
  const turning = elapsed * (isBoss ? BOSS_TURN_RATE : TURN_RATE);
  pose.heading = swivel(pose.heading, isBoss ? inProfile(heading, pose.heading) : heading, turning);
  pose.aim = swivel(pose.aim, aim ?? pose.heading, elapsed * AIM_RATE);
}

/** Seen from the side a tall elite is a post, and from behind a lump. So it turns to show some of its front. */
function towardViewer(heading: number, present: number): number {
  const { x, z } = awayFromCamera();
  const front = headingAlong(-x, -z);
  const aside = Math.sin(heading - front);
  if (Math.cos(heading - front) >= 0) return heading - aside * ELITE_GLANCE;
  // It keeps to its present side, unless what it faces is well over on the other.
  const side = aside + Math.sign(Math.sin(present - front)) * 0.5 > 0 ? 1 : -1;
  return front + side * (Math.PI / 2 - ELITE_GLANCE);
}

/** A boss is known by its profile, so it looks east or west, and only turns round for what is well behind it. */
function inProfile(wanted: number, present: number): number {
  const looksEast = Math.cos(wanted) + Math.sign(Math.cos(present)) * 0.5 > 0;
  const aside = Math.sin(wanted) * BOSS_GLANCE;
  return looksEast ? aside : Math.PI - aside;
}

function tipAway(pose: Pose, tilt: number): void {
  if (tilt === 0) return;
  const { x, z } = awayFromCamera();
  pose.leanX += x * tilt;
  pose.leanZ += z * tilt;
}

/** Machines drop in, and the Rust swells out of its gate. */
function arrive({ pose, unit, arrivedAt }: Fighter, { now }: Moment): void {
  const t = progress(now, arrivedAt, DROP_SECONDS);
  pose.scale = isRustUnit(unit) ? 0.3 + 0.7 * easeOut(t) : 1;
  if (unit.look.sentBy !== undefined && !unit.wreck)
    pose.lift += (1 - progress(now, arrivedAt, RESERVE_FLIGHT.seconds)) * RESERVE_FLIGHT.height;
  else if (!isRustUnit(unit) && !unit.wreck) pose.lift += dropHeight(t);
}

function tint({ pose, unit, flash }: Fighter, now: number): void {
  const { statuses, look } = unit;
  const isGiant = isBossOrWarden(look);
  pose.ghost = statuses.includes('hidden') && !statuses.includes('revealed') && !isGiant;
  const struck = afterglow(now, flash.at, 0.14) * 0.11;
  const lasting = lastingTint(unit);
  const [colour, strength] = lasting && lasting[1] > struck ? lasting : [flash.colour, struck];
  pose.flashColour = colour;
  // A boss is always under fire, and would never be seen in its own colours.
  pose.flash = strength * (isGiant ? 0.12 : 1);
}

function lastingTint({ statuses, brownOut }: UnitFrame): [colour: number, strength: number] | null {
  if (brownOut) return [COLOURS.ink, 0.55];
  if (statuses.includes('freeze')) return [COLOURS.charge, 0.3];
  if (statuses.includes('chill')) return [COLOURS.blue, 0.1];
  if (statuses.includes('camouflage') && !statuses.includes('revealed')) return [COLOURS.undergrowth, 0.1];
  return null;
}
