import { describe, expect, it } from 'vitest';
import { dropOn } from '../../../renderer/scene/input/drop.ts';
import { stepCursor } from '../../../renderer/scene/input/cursor.ts';
import { platformTiles, toHome } from '../../../renderer/scene/board/arrangement.ts';
import { arrangePacks, packsOf } from '../../../renderer/scene/board/pen.ts';
import { gatesOpenAt, shownBoardOf, placedPieceOf } from '../../../renderer/scene/board/shownBoard.ts';
import { edgeOfGate } from '../../../renderer/scene/world/gates.ts';
import { createPlateau, isInside } from '../../../sim/board/plateau.ts';
import { pairFieldsOf, postOnField } from '../../../sim/expedition/fights/fields.ts';
import { toTicks } from '../../../sim/measures.ts';
import { ruleset } from '../../support/ruleset.ts';
import {
  battleBoard,
  benched,
  FLYER,
  group,
  GUNNER,
  machine,
  posted,
  prepBoard,
  prepView,
  ROWS,
  WALKER,
} from './boards.ts';

const GATES = [1, 3, 5].map((z) => ({ x: 10, z }));

describe('the board', () => {
  it('pens each pack behind its own gate, the earliest in front', () => {
    const { packs } = prepBoard({
      groups: [group(FLYER, 0, 2, 9), group(WALKER, 0, 3, 1), group(WALKER, 2), group(FLYER, 1)],
    });
    const tileOf = (enemy, gate) => packs.find((pack) => pack.enemy === enemy && pack.gate === gate).tile;
    expect([tileOf(WALKER, 0), tileOf(FLYER, 0), tileOf(WALKER, 2)]).toEqual([
      { x: 12, z: 1 },
      { x: 13, z: 1 },
      { x: 12, z: 5 },
    ]);
  });

  it('leaves the tiles round a boss empty', () => {
    const groups = [0, 1, 2].flatMap((gate) => [group(WALKER, gate), group(FLYER, gate)]);
    const { layout, seatArea } = prepBoard();
    const packs = packsOf({ wave: { groups, boss: ruleset.bosses.all[0].id }, layout });
    const [boss, ...others] = arrangePacks(packs, layout, layout, seatArea).packs;
    expect(others).toHaveLength(6);
    expect(others.filter(({ tile }) => Math.abs(tile.z - boss.tile.z) <= 1)).toEqual([]);
  });

  it('counts the groups of one kind at one gate as one pack', () => {
    const { packs } = prepBoard({ groups: [group(WALKER, 1, 3, 0), group(WALKER, 1, 4, 10)] });
    expect(packs).toMatchObject([{ count: 7, second: 0 }]);
  });

  it('opens only the gates that the wave uses', () => {
    expect(prepBoard({ groups: [group(WALKER, 2)] }).openGates).toEqual([{ x: 10, z: 5 }]);
  });

  it('gives every piece a tile of its own, however many wait in the overflow row', () => {
    const spilled = Array.from({ length: 13 }, (_, slot) =>
      machine(slot + 2, GUNNER, { on: 'overflow', slot }),
    );
    const board = prepBoard({ pieces: [machine(1, GUNNER, benched(0)), ...spilled] });
    const tiles = board.seat.pieces.map(({ id }) => placedPieceOf(board, id).tile);
    expect(new Set(tiles.map(({ x, z }) => `${x} ${z}`)).size).toBe(14);
    expect(board.platforms.flatMap(platformTiles)).toEqual(expect.arrayContaining(tiles));
  });

  it("does not let a player move a teammate's pieces", () => {
    const view = prepView({ seats: 2 });
    expect([shownBoardOf(view, 0, null).canArrange, shownBoardOf(view, 1, null).canArrange]).toEqual([
      true,
      false,
    ]);
  });
});

describe('gates on the north and south edges', () => {
  const gates = [
    { x: 10, z: 3 },
    { x: 6, z: 0 },
    { x: 9, z: 6 },
  ];
  const groups = [0, 1, 2].flatMap((gate) => [group(WALKER, gate), group(FLYER, gate, 3, 5)]);

  it('are told from an east gate in a corner, on a pair field too', () => {
    const { layout } = prepBoard({ layout: { gates } });
    expect(gates.map((gate) => edgeOfGate(layout, gate))).toEqual(['east', 'north', 'south']);
    const { seats } = prepView({ seats: 2, layout: { gates: [{ x: 10, z: 0 }] } });
    const [{ layout: paired }] = pairFieldsOf(ruleset, seats);
    expect(paired.gates.map((gate) => edgeOfGate(paired, gate))).toEqual(['east', 'west']);
  });

  it('have their packs beside them, the earliest nearest, on whichever side has room', () => {
    const { packs } = prepBoard({ groups, layout: { gates } });
    const tilesAt = (gate) => packs.filter((pack) => pack.gate === gate).map(({ tile }) => [tile.x, tile.z]);
    expect([tilesAt(1), tilesAt(2)]).toEqual([
      [
        [7, -1],
        [8, -1],
      ],
      [
        [8, 7],
        [7, 7],
      ],
    ]);
  });

  it('share no tile when they are close together, and lose no pack', () => {
    const crowded = [gates[0], { x: 8, z: 0 }, { x: 9, z: 0 }];
    const { packs } = prepBoard({ groups, layout: { gates: crowded } });
    expect(new Set(packs.map(({ tile }) => `${tile.x} ${tile.z}`)).size).toBe(groups.length);
  });
});

describe('a wave with roles', () => {
  const withRole = (role, gate = 1) => ({ ...group(WALKER, gate, 1), role });

  it('stands a nest on its tile and a thief at the beacon, with no pen for them', () => {
    const objective = { x: 7, z: 5 };
    const board = prepBoard({ groups: [withRole('nest'), withRole('thief')], layout: { objective } });
    expect(board.placedPieces.map(({ tile }) => tile)).toEqual([objective, board.layout.beacons[0]]);
    expect(board.platforms.map(({ kind }) => kind)).toEqual(['bench']);
  });

  it('keeps looters and a warden apart from others of their kind, and draws the warden larger', () => {
    const { placedPieces } = prepBoard({
      groups: [undefined, 'looter', 'warden'].map((role) => withRole(role)),
    });
    const [plain, looter, warden] = placedPieces.map(({ scale }) => scale);
    expect([looter / plain, warden / plain]).toEqual([1, expect.closeTo(1.5)]);
  });

  it("opens a thief's way out", () => {
    const view = prepView();
    view.seats[0].wave.groups.push(withRole('thief', 2));
    expect(shownBoardOf(view, 0, null).openGates).toEqual(GATES.slice(1));
  });
});

describe('the prep on a pair field, for the player on the right', () => {
  const view = prepView({ seats: 2, you: 1, pieces: [machine(1, GUNNER, posted(2, 5))] });
  const board = shownBoardOf({ ...view, comingFields: pairFieldsOf(ruleset, view.seats) }, 1, null);

  it('shows each machine where the battle will put it', () => {
    expect(placedPieceOf(board, 1)).toMatchObject(postOnField(board.layout.zones[1], { x: 2, z: 5 }, 'east'));
  });

  it("turns a drop back into the player's own board, and refuses the other half", () => {
    const [piece] = board.seat.pieces;
    expect(toHome(board.seatArea, { x: 23, z: 3 })).toEqual({ x: 1, z: 3 });
    expect(dropOn(board, piece, { x: 23, z: 3 })).toMatchObject({ kind: 'face', facing: 'west' });
    expect(dropOn(board, piece, { x: 1, z: 3 }).refusal.code).toBe('offBoard');
  });

  it('puts the bench and its pieces away for a battle', () => {
    const view = prepView({ pieces: [machine(1, GUNNER, benched(0))] });
    const board = shownBoardOf({ ...view, battle: battleBoard().battle }, 0, 0);
    expect([board.platforms, board.placedPieces]).toEqual([[], []]);
  });

  it('keeps the bench and the pen off the field', () => {
    const onField = board.platforms
      .flatMap(platformTiles)
      .filter(({ x, z }) => isInside(board.layout.plateau, x, z));
    expect(onField).toEqual([]);
  });
});

describe('the tile cursor', () => {
  const board = prepBoard();

  it('crosses the gaps to the bench and the pen, and back', () => {
    expect(stepCursor(board, { x: 4, z: 6 }, 'south')).toEqual({ x: 4, z: 8 });
    expect(stepCursor(board, { x: 4, z: 8 }, 'north')).toEqual({ x: 4, z: 6 });
    expect(stepCursor(board, { x: 10, z: 2 }, 'east')).toEqual({ x: 12, z: 2 });
  });

  it('crosses open air', () => {
    const plateau = createPlateau('gap', ROWS.with(0, '...  ......'));
    const outlined = prepBoard({ layout: { plateau } });
    expect(stepCursor(outlined, { x: 2, z: 0 }, 'east')).toEqual({ x: 5, z: 0 });
  });

  it('stays put at an edge', () => {
    expect(stepCursor(board, { x: 0, z: 0 }, 'north')).toEqual({ x: 0, z: 0 });
    expect(stepCursor(board, { x: 1, z: 8 }, 'west')).toEqual({ x: 1, z: 8 });
  });
});

it('a late gate is shut in prep and in battle, until just before its second', () => {
  const view = prepView({ groups: [group(WALKER, 0), group(WALKER, 2)] });
  view.seats[0].wave.lateGate = { gate: 2, second: 10 };
  const board = shownBoardOf(view, 0, null);
  const [early, , late] = board.gates;
  expect([undefined, toTicks(8), toTicks(10)].map((tick) => gatesOpenAt(board, tick))).toEqual([
    [early],
    [early],
    [early, late],
  ]);
});
