import { expect, it, vi } from 'vitest';
import { useDirector } from '../../../renderer/director/store.ts';
import { projection } from '../../../renderer/scene/camera/projection.ts';
import { CameraRig } from '../../../renderer/scene/camera/CameraRig.ts';
import { useInteraction } from '../../../renderer/store/interaction.ts';
import { battleBoard } from './boards.ts';

vi.mock('../../../renderer/store/settings.ts', () => ({
  useSettings: { getState: () => ({ camera: 'perspective' }) },
}));

it("the director's camera stops in mid-glide while the player aims, and goes on afterwards", () => {
  const [rig, board] = [new CameraRig(), battleBoard()];
  const placeAfterFrame = (tremor = 0) => {
    rig.follow(board, { width: 1280, height: 720 }, 0.1, tremor);
    return projection.camera.position.toArray();
  };
  const resting = placeAfterFrame();
  useDirector.setState({ isFollowed: true, framing: { min: { x: 7, z: 0 }, max: { x: 10, z: 2 } } });
  const gliding = placeAfterFrame();
  expect(gliding).not.toEqual(resting);

  useInteraction.setState({ gesture: { kind: 'ordering', unit: null, art: null } });
  expect(placeAfterFrame(0.05)).toEqual(gliding);
  useInteraction.setState({ gesture: { kind: 'none' } });
  expect(placeAfterFrame()).not.toEqual(gliding);
});
