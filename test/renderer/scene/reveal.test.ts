import { expect, it, vi } from 'vitest';
import { isOnScreen, reveal } from '../../../renderer/scene/camera/reveal.ts';
import { CameraRig } from '../../../renderer/scene/camera/CameraRig.ts';
import { shownBoardOf } from '../../../renderer/scene/board/shownBoard.ts';
import { useInteraction } from '../../../renderer/store/interaction.ts';
import { table } from '../../sim/expedition/table.ts';

vi.mock('../../../renderer/store/settings.ts', () => ({
  useSettings: { getState: () => ({ camera: 'perspective' }) },
}));

it.each([0, 1])('on a phone, seat %i is shown a tile on either half of a pair field', (seat) => {
  const board = shownBoardOf(table({ seats: 'hh', round: 14 }).view(), seat, null);
  useInteraction.setState({ insets: { top: 40, right: 170, bottom: 120, left: 130 } });
  const ends = [1, 23].map((x) => ({ x, z: 3 }));
  const seenAfterRevealing = (tile) => {
    reveal(board, tile);
    new CameraRig().follow(board, { width: 844, height: 390 }, Infinity, 0);
    return ends.map(isOnScreen);
  };
  expect(ends.map(seenAfterRevealing)).toEqual([
    [true, false],
    [false, true],
  ]);
});
