import { beforeEach, expect, it, vi } from 'vitest';
import { createFighter } from '../../../renderer/scene/actors/fighter.ts';
import { drawEdgeMarks } from '../../../renderer/scene/badges/edgeMarks.ts';
import { BattleCamera } from '../../../renderer/scene/closeUps/BattleCamera.ts';
import { CameraRig } from '../../../renderer/scene/camera/CameraRig.ts';
import { nudgeCamera, resetCamera, restOrbit } from '../../../renderer/scene/camera/orbit.ts';
import { awayFromCamera, pixelsPerTile, projection } from '../../../renderer/scene/camera/projection.ts';
import { isOnScreen } from '../../../renderer/scene/camera/reveal.ts';
import { endGesture, hover, setInsets, startGesture } from '../../../renderer/store/interaction.ts';
import { BATTLE_ROOM } from '../../support/boardRoom.ts';
import { battleBoard, enemyFrame, unitFrame } from './boards.ts';

const settings = vi.hoisted(() => ({}));
vi.mock('../../../renderer/store/settings.ts', () => ({ useSettings: { getState: () => settings } }));

const FRAME = 0.05;
const ORDER = { kind: 'ordering', unit: null, art: null };
const board = battleBoard();
const fightersOf = (...units) => units.map((unit) => createFighter(unit, board.layout.plateau, 0));
/** In the north-east corner, far from the beacon. */
const FIGHT = fightersOf(unitFrame(1, 8, 0), unitFrame(2, 7, 1), enemyFrame(3, 9, 0));
const viewNow = () => [
  ...projection.camera.matrixWorld.elements,
  ...projection.camera.projectionMatrix.elements,
];

let rig, onField, wide, wideTile;

function watch(seconds, fighters = FIGHT) {
  onField = fighters;
  for (let passed = 0; passed < seconds; passed += FRAME) rig.follow(board, BATTLE_ROOM.size, FRAME, 0);
  return viewNow();
}
const gain = () => pixelsPerTile(8, 1) / wideTile;

beforeEach(() => {
  Object.assign(settings, { camera: 'perspective', quality: 'high', closeUps: true });
  setInsets(BATTLE_ROOM.insets);
  hover({ tile: null, subject: null });
  endGesture();
  restOrbit();
  rig = Object.assign(new CameraRig(), { battleCamera: new BattleCamera({ all: () => onField }) });
  wide = watch(FRAME, []);
  wideTile = pixelsPerTile(8, 1);
});

it.each(['perspective', 'isometric'])('the %s camera moves in on a fight, and comes to rest', (camera) => {
  settings.camera = camera;
  watch(FRAME, []);
  wideTile = pixelsPerTile(8, 1);
  watch(0.2);
  expect(gain()).toBeLessThan(1.2);
  watch(4);
  expect(gain()).toBeGreaterThan(1.5);
  expect(FIGHT.map(({ pose }) => isOnScreen(pose))).toEqual([true, true, true]);
  expect(rig.isMoving).toBe(false);
});

it('shows the whole board until the sides meet, and again after the battle', () => {
  expect(watch(4, fightersOf(unitFrame(1, 2, 3), enemyFrame(3, 10, 3)))).toEqual(wide);
  watch(4);
  expect(watch(4, [])).toEqual(wide);
});

it('stays put while the fight shifts within its view', () => {
  const close = watch(4);
  expect(watch(10, [...FIGHT, ...fightersOf(enemyFrame(4, 8, 2))])).toEqual(close);
});

it('looks down more steeply once the fight is a crowd', () => {
  const crowd = fightersOf(...Array.from({ length: 12 }, (_, index) => enemyFrame(10 + index, 9, 0)));
  watch(6);
  expect(rig.battleCamera.orbit.pitch).toBeLessThan(0);
  watch(9, [...FIGHT, ...crowd]);
  expect(rig.battleCamera.orbit.pitch).toBeGreaterThan(0);
});

it('opens up for an enemy that nears the beacon, and marks one that it leaves out', () => {
  const [runner, beacon] = [fightersOf(enemyFrame(4, 2, 6)), board.layout.beacons[0]];
  const marks = () => {
    const canvas = { claim: () => true, arrow: vi.fn() };
    drawEdgeMarks(canvas, [...FIGHT, ...runner]);
    return canvas.arrow.mock.calls.length;
  };
  watch(4);
  expect([isOnScreen(runner[0].pose), isOnScreen(beacon), marks()]).toEqual([false, false, 1]);
  watch(2, [...FIGHT, ...runner]);
  expect([isOnScreen(runner[0].pose), isOnScreen(beacon), marks()]).toEqual([true, true, 0]);
});

it('looks from the east at an enemy that the beacon would hide', () => {
  const sideAfter = (enemy) => {
    watch(9, fightersOf(unitFrame(1, 3, 1), unitFrame(2, 5, 4), enemy));
    return Math.sign(awayFromCamera().x);
  };
  expect([enemyFrame(3, 4, 1), enemyFrame(3, 1, 2)].map(sideAfter)).toEqual([1, -1]);
});

it('goes back to the whole board for an order, and stays there a while after it', () => {
  watch(4);
  startGesture(ORDER);
  expect(watch(0.8)).toEqual(wide);
  endGesture();
  expect(watch(2)).toEqual(wide);
  expect(watch(3)).not.toEqual(wide);
});

it('holds still under an aim that began on the board, until the view is reset', () => {
  const close = watch(4);
  hover({ tile: { x: 8, z: 1 }, subject: null });
  startGesture(ORDER);
  expect(watch(4, [...FIGHT, ...fightersOf(enemyFrame(4, 2, 6))])).toEqual(close);
  resetCamera();
  expect(watch(0.8)).toEqual(wide);
});

it("hands over to the player's camera where it is, and then leaves it alone", () => {
  watch(4);
  const before = gain();
  nudgeCamera({ zoom: 1.1 });
  const own = watch(1);
  expect(gain() / before).toBeCloseTo(1.1);
  expect(watch(6, fightersOf(unitFrame(1, 1, 6), enemyFrame(3, 2, 6)))).toEqual(own);
});

it.each([{ quality: 'low' }, { closeUps: false }])('does not move with %o', (choice) => {
  Object.assign(settings, choice);
  expect(watch(4)).toEqual(wide);
});

it('does not move with reduced motion', () => {
  onField = FIGHT;
  rig.follow(board, BATTLE_ROOM.size, Infinity, 0);
  expect(viewNow()).toEqual(wide);
});
