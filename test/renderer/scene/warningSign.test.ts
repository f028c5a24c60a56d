import { expect, it, vi } from 'vitest';
import { createFighter } from '../../../renderer/scene/actors/fighter.ts';
import { WarningSign } from '../../../renderer/scene/badges/WarningSign.ts';
import { CameraRig } from '../../../renderer/scene/camera/CameraRig.ts';
import { battleBoard, unitFrame } from './boards.ts';

vi.mock('../../../renderer/store/settings.ts', () => ({
  useSettings: { getState: () => ({ camera: 'perspective' }) },
}));

const board = battleBoard();
const RING = { x: 5, y: 0, z: 3, radius: 0.6 };

/** Where the sign stands from the point at which its line meets the ring, with the ring's west or east side crowded. */
function placeBeside(sign, column) {
  new CameraRig().follow(board, { width: 1280, height: 720 }, Infinity, 0);
  const tiles = [5, column, column * 2 - 5].flatMap((x) => [1, 2, 3, 4, 5].map((z) => [x, z]));
  const machines = tiles.map(([x, z], id) => createFighter(unitFrame(id, x, z), board.layout.plateau, 0));
  let aside;
  const canvas = {
    signSize: () => ({ width: 120, height: 24 }),
    sign: (_sign, middle, tip) => (aside = middle.x > tip.x ? 'east' : 'west'),
  };
  sign.draw(canvas, { words: 'Strike' }, RING, machines, []);
  return aside;
}

it('the sign stands on the open side of its ring', () => {
  expect([4, 6].map((column) => placeBeside(new WarningSign(), column))).toEqual(['east', 'west']);
});

it('the sign keeps its place until it is reviewed', () => {
  const sign = new WarningSign();
  expect([4, 6].map((column) => placeBeside(sign, column))).toEqual(['east', 'east']);
  sign.review();
  expect(placeBeside(sign, 6)).toBe('west');
});
