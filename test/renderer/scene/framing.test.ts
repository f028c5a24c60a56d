import fc from 'fast-check';
import { OrthographicCamera, PerspectiveCamera } from 'three';
import { describe, expect, it } from 'vitest';
import { boundsOf, isShownInHalves } from '../../../renderer/scene/camera/bounds.ts';
import { frame } from '../../../renderer/scene/camera/framing.ts';
import { projection, project, rayThrough } from '../../../renderer/scene/camera/projection.ts';
import { AT_REST } from '../../../renderer/scene/camera/orbit.ts';
import { pick } from '../../../renderer/scene/input/pick.ts';
import { platformTiles } from '../../../renderer/scene/board/arrangement.ts';
import { shownBoardOf } from '../../../renderer/scene/board/shownBoard.ts';
import { topAt } from '../../../renderer/scene/world/heights.ts';
import { tilesOf } from '../../../sim/board/plateau.ts';
import { pairFieldsOf } from '../../../sim/expedition/fights/fields.ts';
import { ruleset } from '../../support/ruleset.ts';
import { prepBoard, prepView } from './boards.ts';

const board = prepBoard();
const tiles = [...tilesOf(board.layout.plateau), ...board.platforms.flatMap(platformTiles)];
const insets = { top: 60, right: 260, bottom: 130, left: 90 };

function aim(camera, size, orbit = AT_REST) {
  frame(camera, size, { bounds: boundsOf(board, null), insets, orbit });
  Object.assign(projection, { camera, size });
}

describe.each([PerspectiveCamera, OrthographicCamera])('a $name', (Camera) => {
  it('fits every tile into the space that the HUD leaves, and fills it one way, at any size and orbit', () => {
    const sizes = fc.record({
      width: fc.integer({ min: 640, max: 3840 }),
      height: fc.integer({ min: 360, max: 2160 }),
    });
    const angle = fc.double({ min: -0.3, max: 0.3, noNaN: true });
    fc.assert(
      fc.property(sizes, angle, angle, (size, yaw, pitch) => {
        aim(new Camera(), size, { ...AT_REST, yaw, pitch });
        const corners = tiles.flatMap(({ x, z }) =>
          [-0.5, 0.5].flatMap((dx) => [-0.5, 0.5].map((dz) => project(x + dx, 0, z + dz))),
        );
        const across = corners.map(({ x }) => (x - insets.left) / (size.width - insets.left - insets.right));
        const down = corners.map(({ y }) => (y - insets.top) / (size.height - insets.top - insets.bottom));
        expect(Math.min(...across, ...down)).toBeGreaterThan(0);
        expect(Math.max(...across, ...down)).toBeLessThan(1);
        const spread = (shares) => Math.max(...shares) - Math.min(...shares);
        expect(Math.max(spread(across), spread(down))).toBeGreaterThan(0.7);
      }),
      { seed: 1, numRuns: 40 },
    );
  });

  it('picks the tile that is drawn under the pointer, zoomed and panned too', () => {
    aim(new Camera(), { width: 1280, height: 720 }, { ...AT_REST, zoom: 1.5, panX: 2, panZ: -1 });
    const { plateau } = board.layout;
    for (const { x, z } of tilesOf(plateau).filter((tile) => tile.z > 4)) {
      const ray = rayThrough(project(x, topAt(plateau, x, z), z));
      expect(pick(ray, { plateau, platforms: [], targets: [] }).tile).toEqual({ x, z });
    }
  });
});

describe('a pair field', () => {
  const paired = (seats, you) => {
    const view = prepView({ seats, you });
    return shownBoardOf({ ...view, comingFields: pairFieldsOf(ruleset, view.seats) }, you, null);
  };

  it("is shown whole on a large screen, and from the player's own half on a small one", () => {
    const right = paired(2, 1);
    expect([
      isShownInHalves(right, { width: 1920, height: 1080 }, insets),
      isShownInHalves(right, { width: 844, height: 390 }, insets),
    ]).toEqual([false, true]);
    const zonesShown = (half) => {
      const { min, max } = boundsOf(right, half);
      return right.layout.zones.map(({ from, to }) =>
        min.x < from && to < max.x ? 'all' : max.x < from || to < min.x ? 'none' : 'part',
      );
    };
    expect([zonesShown('own'), zonesShown('other')]).toEqual([
      ['none', 'all'],
      ['all', 'none'],
    ]);
  });

  it("leaves out the closed half of a lone player's", () => {
    const lone = paired(1, 0);
    expect(isShownInHalves(lone, { width: 844, height: 390 }, insets)).toBe(false);
    expect(lone.layout.plateau.width).toBe(13);
    expect(lone.platforms.find(({ kind }) => kind === 'pen').x).toBe(14);
  });
});
