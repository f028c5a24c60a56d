/** What a close view of a battle must hold, and the orbit that holds it. */
import { Box2, OrthographicCamera, PerspectiveCamera, Raycaster, Vector2, Vector3 } from 'three';
import type { Tile } from '../../../sim/board/tile.ts';
import { clamp } from '../../../sim/measures.ts';
import { isSameSubject, type Subject } from '../../store/interaction.ts';
import { isBossOrWarden, isRustUnit } from '../../store/subjects.ts';
import { crownOf, tiltOf } from '../actors/actor.ts';
import type { Fighter } from '../actors/fighter.ts';
import { frame, type Orbit, type WideView } from '../camera/framing.ts';
import { AT_REST } from '../camera/orbit.ts';
import { atHeight } from '../camera/projection.ts';

/** Something that stands on the ground. In tiles. */
interface Sight {
  x: number;
  z: number;
  top: number;
  reach: number;
}

interface Fight {
  /** Every machine and giant, what is selected, and the enemies at the army or near a beacon, with that beacon. */
  needed: Sight[];
  /** Each of these is shown too if it costs little: the beacons, and then the enemies that come next. */
  welcome: { sights: Sight[]; keptGain: number }[];
  isAtBeacon: boolean;
  /** From 0 to 1: how tightly the units stand round the most pressed machine. */
  crowding: number;
}

/** `gain` is how many times larger the farthest tile of the fight is than the middle one in the wide view. */
export interface CloseUp {
  orbit: Orbit;
  gain: number;
}

export const WIDE: CloseUp = { orbit: AT_REST, gain: 1 };

/** In radians: lower and from one side, so that faces and cliffs show and a file of machines fans out. */
const LEAN = { yaw: 0.28, pitch: -0.15 };
/** A crowd is seen from this much higher, so that its units do not hide each other. It counts from `few` within `tiles` to `many`. */
const CROWD = { pitch: 0.24, tiles: 2, few: 7, many: 13 };
/** The other side must be worth this many times as much: to be chosen over the army's shoulder, and to swing round to it. */
const WORTH_A_SIDE = { first: 1.05, later: 1.7 };
/** `least` is what the back row has in the wide view. */
const GAIN = { least: 0.945, most: 1.6 };
/** In tiles: an enemy matters from this near to a machine, or to a beacon. That is well before it can be marked as a leak. */
const NEAR = { machine: 2.4, beacon: 5.5, coming: 5 };
/** In tiles from a beacon: the ground that it hides from the west. */
const BEHIND_BEACON = { x: 0.5, z: -0.7, radius: 0.8 };
const BEACON = { top: 2.3, reach: 0.8 };
/** What is only welcome must leave this share of the gain. */
const KEPT_GAIN = { beacon: 0.75, coming: 0.8 };
/** In tiles: a warden's name and bar. */
const LABEL_HEIGHT = 0.6;
/** In tiles round each sight, so that a step does not call for a new view. */
const SLACK = 0.26;
/** The share of the spare room by which the view moves toward the middle of the board. */
const TOWARD_BOARD = 0.4;
/** Heads get this many times the slack, so that none touches the HUD's top bar. */
const HEADROOM = 2.2;
const PASSES = 3;

const cameras = { perspective: new PerspectiveCamera(), isometric: new OrthographicCamera() };
const raycaster = new Raycaster();
const spot = new Vector3();
const pixel = new Vector2();

const isWithin = (a: Tile, b: Tile, tiles: number) => Math.hypot(a.x - b.x, a.z - b.z) <= tiles;
const sightOfBeacon = ({ x, z }: Tile): Sight => ({ x, z, ...BEACON });

/** Null until the sides meet. */
export function fightOf(fighters: Fighter[], beacons: Tile[], selected: Subject | null): Fight | null {
  const machines = fighters.filter(({ unit }) => unit.look.kind === 'machine');
  const rust = fighters.filter(({ unit }) => isRustUnit(unit));
  const rustWithin = (tiles: number, places: Tile[]) =>
    rust.filter(({ pose }) => places.some((place) => isWithin(pose, place, tiles)));
  const army = machines.map(({ pose }) => pose);
  const pressing = [...rustWithin(NEAR.machine, army), ...rustWithin(NEAR.beacon, beacons)];
  if (pressing.length === 0 && !machines.some(({ unit }) => unit.target !== 0)) return null;
  const others = fighters.filter(
    ({ unit, subject }) => isBossOrWarden(unit.look) || isSameSubject(subject, selected),
  );
  const behind = beacons.map(({ x, z }) => ({ x: x + BEHIND_BEACON.x, z: z + BEHIND_BEACON.z }));
  const threatened = beacons.filter((beacon) => rustWithin(NEAR.beacon, [beacon]).length > 0);
  const near = (place: Tile) => fighters.filter(({ pose }) => isWithin(pose, place, CROWD.tiles)).length;
  return {
    crowding: clamp((Math.max(0, ...army.map(near)) - CROWD.few) / (CROWD.many - CROWD.few), 0, 1),
    needed: [...[...machines, ...pressing, ...others].map(sightOfFighter), ...threatened.map(sightOfBeacon)],
    welcome: [
      { sights: beacons.map(sightOfBeacon), keptGain: KEPT_GAIN.beacon },
      { sights: rustWithin(NEAR.coming, army).map(sightOfFighter), keptGain: KEPT_GAIN.coming },
    ],
    isAtBeacon: beacons.length === 1 && rustWithin(BEHIND_BEACON.radius, behind).length > 0,
  };
}

function sightOfFighter(fighter: Fighter): Sight {
  const { pose, model, unit } = fighter;
  const top = crownOf(fighter) * (1 + tiltOf(fighter) / 2) + (unit.look.role ? LABEL_HEIGHT : 0);
  return { x: pose.x, z: pose.z, top, reach: Math.max(0.45, model.reach * pose.scale) };
}

/** The closest view that holds the fight, or the wide one if none is closer than that. */
export function closeUpOf(fight: Fight, wide: WideView, present: CloseUp): CloseUp {
  const { needed, welcome, isAtBeacon, crowding } = fight;
  const pitch = LEAN.pitch + crowding * CROWD.pitch;
  const all = [...needed, ...welcome.flatMap(({ sights }) => sights)];
  const worthOf = (yaw: number) =>
    fit(needed, wide, { yaw, pitch }).gain * fit(all, wide, { yaw, pitch }).gain;
  const usual = present.orbit.yaw || -LEAN.yaw;
  const swings = worthOf(-usual) > worthOf(usual) * WORTH_A_SIDE[present === WIDE ? 'first' : 'later'];
  // From the west, the beacon would hide whoever has reached it.
  const yaw = isAtBeacon ? LEAN.yaw : swings ? -usual : usual;
  const bare = fit(needed, wide, { yaw, pitch });
  const shown = [...needed];
  let best = bare;
  for (const { sights, keptGain } of welcome) {
    const wider = fit([...shown, ...sights], wide, { yaw, pitch });
    if (wider.gain < Math.max(bare.gain * keptGain, GAIN.least)) continue;
    best = wider;
    shown.push(...sights);
  }
  return best.gain >= GAIN.least ? best : WIDE;
}

export function holds(orbit: Orbit, { needed }: Fight, wide: WideView): boolean {
  return freeAreaOf(wide).containsBox(lensOf(orbit, wide).boxOf(needed, 0));
}

function fit(sights: Sight[], wide: WideView, angles: Pick<Orbit, 'yaw' | 'pitch'>): CloseUp {
  const free = freeAreaOf(wide);
  const [room, middle] = [free.getSize(new Vector2()), free.getCenter(new Vector2())];
  const board = wide.bounds.getCenter(new Vector3());
  const wideTile = lensOf(AT_REST, wide).tileAt(board);
  const orbit = { ...AT_REST, ...(wide.isIsometric ? {} : angles) };
  let gain = 1;
  // A pan changes the perspective a little, so each pass corrects the last.
  for (let pass = 0; pass < PASSES; pass++) {
    const lens = lensOf(orbit, wide);
    const box = lens.boxOf(sights, SLACK);
    const [extent, centre] = [box.getSize(new Vector2()), box.getCenter(new Vector2())];
    const present = Math.min(...sights.map(lens.tileAt)) / wideTile;
    const closer = Math.min(room.x / extent.x, room.y / extent.y, GAIN.most / present);
    const spare = room
      .clone()
      .divideScalar(closer)
      .sub(extent)
      .multiplyScalar(TOWARD_BOARD / 2);
    const toBoard = lens.pixelOf(board.x, 0, board.z).sub(centre);
    centre.x += clamp(toBoard.x, -spare.x, spare.x);
    centre.y += clamp(toBoard.y, -spare.y, spare.y);
    const pan = lens.groundAt(centre).sub(lens.groundAt(middle));
    orbit.panX += pan.x;
    orbit.panZ += pan.z;
    orbit.zoom *= closer;
    gain = present * closer;
  }
  return { orbit, gain };
}

function freeAreaOf({ insets: { top, right, bottom, left }, size }: WideView): Box2 {
  return new Box2(new Vector2(left, top), new Vector2(size.width - right, size.height - bottom));
}

/** Measures through a spare camera, and holds until the next call. */
function lensOf(orbit: Orbit, { bounds, insets, size, turn, isIsometric }: WideView) {
  const camera = cameras[isIsometric ? 'isometric' : 'perspective'];
  frame(camera, size, { bounds, insets, orbit: { ...orbit, yaw: orbit.yaw + turn } });
  const right = new Vector3().setFromMatrixColumn(camera.matrixWorld, 0);
  const pixelOf = (x: number, y: number, z: number) => {
    spot.set(x, y, z).project(camera);
    return pixel.set(((1 + spot.x) / 2) * size.width, ((1 - spot.y) / 2) * size.height);
  };
  return {
    pixelOf,
    tileAt: ({ x, z }: Tile) => pixelOf(x + right.x, 0, z + right.z).x - pixelOf(x, 0, z).x,
    groundAt({ x, y }: Vector2): Vector3 {
      raycaster.setFromCamera(new Vector2((x / size.width) * 2 - 1, 1 - (y / size.height) * 2), camera);
      return atHeight(raycaster.ray, 0);
    },
    boxOf(sights: Sight[], slack: number): Box2 {
      const box = new Box2();
      for (const { x, z, top, reach } of sights) {
        const [dx, dz] = [right.x * (reach + slack), right.z * (reach + slack)];
        box.expandByPoint(pixelOf(x - dx, top / 2, z - dz)).expandByPoint(pixelOf(x + dx, top / 2, z + dz));
        box
          .expandByPoint(pixelOf(x - dz, 0, z + dx))
          .expandByPoint(pixelOf(x + dz / 2, top + slack * HEADROOM, z - dx / 2));
      }
      return box;
    },
  };
}
