import { expect, it, vi } from 'vitest';
import { isOnScreen, reveal } from '../../../renderer/scene/camera/reveal.ts';
import { Rig } from '../../../renderer/scene/camera/Rig.ts';
import { stageOf } from '../../../renderer/scene/stage/stage.ts';
import { useInteraction } from '../../../renderer/store/interaction.ts';
import { table } from '../../sim/expedition/table.ts';

vi.mock('../../../renderer/store/settings.ts', () => ({
  useSettings: { getState: () => ({ camera: 'perspective' }) },
}));

it.each([0, 1])('on a phone, seat %i is shown a tile on either half of a pair field', (seat) => {
  const stage = stageOf(table({ seats: 'hh', round: 14 }).view(), seat, null);
  useInteraction.setState({ insets: { top: 40, right: 170, bottom: 120, left: 130 } });
  const ends = [1, 23].map((x) => ({ x, z: 3 }));
  const seenAfterRevealing = (tile) => {
    reveal(stage, tile);
    new Rig().follow(stage, { width: 844, height: 390 }, Infinity, 0);
    return ends.map(isOnScreen);
  };
  expect(ends.map(seenAfterRevealing)).toEqual([
    [true, false],
    [false, true],
  ]);
});
