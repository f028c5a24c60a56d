import { afterEach, expect, it, vi } from 'vitest';
import { shownBoardOf } from '../../../renderer/scene/board/shownBoard.ts';
import { CameraRig } from '../../../renderer/scene/camera/CameraRig.ts';
import { project } from '../../../renderer/scene/camera/projection.ts';
import { facingOnBoard } from '../../../renderer/scene/camera/turn.ts';
import { select, setInsets } from '../../../renderer/store/interaction.ts';
import { DIRECTIONS, FACINGS } from '../../../sim/board/tile.ts';
import { homeLayoutOf } from '../../../sim/expedition/fights/fields.ts';
import { tilesWithinOutline } from '../../../sim/world/outline.ts';
import { wildMap } from '../../../sim/world/wildMaps.ts';
import { BATTLE_ROOM, PLACING_ROOMS } from '../../support/boardRoom.ts';
import { ruleset } from '../../support/ruleset.ts';
import { group, prepView, WALKER } from './boards.ts';

vi.mock('../../../renderer/store/settings.ts', () => ({
  useSettings: { getState: () => ({ camera: 'perspective' }) },
}));

afterEach(() => select(null));

const views = [...ruleset.maps.all, wildMap('1')].map((map) =>
  prepView({ layout: homeLayoutOf(map, 0), groups: map.gates.map((_, gate) => group(WALKER, gate)) }),
);
const UPRIGHT = PLACING_ROOMS.find(({ size }) => size.height > size.width);

function look(board, { size, insets }) {
  setInsets(insets);
  new CameraRig().follow(board, size, Infinity, 0);
}

/** The maps whose smallest tile is smaller than the room asks for, with its size. */
function tooSmall(boards, room) {
  return boards.flatMap((board) => {
    look(board, room);
    const spanOf = (axis) =>
      Math.min(
        ...tilesWithinOutline(board.layout.plateau).map(({ x, z }) =>
          Math.max(
            Math.abs(project(x + 0.5, 0, z)[axis] - project(x - 0.5, 0, z)[axis]),
            Math.abs(project(x, 0, z + 0.5)[axis] - project(x, 0, z - 0.5)[axis]),
          ),
        ),
      );
    const [width, height] = [spanOf('x'), spanOf('y')];
    const isSmall = width < room.tile.width || height < (room.tile.height ?? 0);
    return isSmall ? `${board.layout.plateau.id}: ${width.toFixed(1)}×${height.toFixed(1)}` : [];
  });
}

it('in battle at 1280×720 a tile is at least 72 px wide on every home board', () => {
  const boards = views.map((view) => {
    const battle = { id: 1, kind: 'wave', fields: [{ layout: view.seats[0].layout, seats: [0] }] };
    return shownBoardOf({ ...view, phase: 'battle', battle }, 0, 0);
  });
  expect(tooSmall(boards, BATTLE_ROOM)).toEqual([]);
});

it.each(PLACING_ROOMS)(
  'at $size.width×$size.height, with a machine selected, a tile is at least 32×26 px on every home board',
  (room) => {
    select({ kind: 'piece', seat: 0, piece: 1 });
    const boards = views.map((view) => shownBoardOf(view, 0, null));
    expect(tooSmall(boards, room)).toEqual([]);
  },
);

it.each([false, true])(
  'upright, the Rust comes from the top and an arrow points as on screen (mirrored: %s)',
  (mirrored) => {
    const home = shownBoardOf(views[0], 0, null);
    const board = { ...home, seatArea: { ...home.seatArea, mirrored } };
    look(board, UPRIGHT);
    const middle = project(5, 0, 3);
    expect(project(mirrored ? 0 : 11, 0, 3).y).toBeLessThan(middle.y);
    for (const arrow of FACINGS) {
      const step = DIRECTIONS[facingOnBoard(board, UPRIGHT.size, arrow)];
      const { x, y } = project(5 + step.x, 0, 3 + step.z);
      expect((x - middle.x) * DIRECTIONS[arrow].x + (y - middle.y) * DIRECTIONS[arrow].z).toBeGreaterThan(15);
    }
  },
);
