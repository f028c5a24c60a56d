import { describe, expect, it } from 'vitest';
import { subjectOf } from '../../../renderer/store/subjects.ts';
import { battlePlan } from '../../../renderer/scene/overlays/battlePlan.ts';
import { prepPlan } from '../../../renderer/scene/overlays/prepPlan.ts';
import { shownBoardOf } from '../../../renderer/scene/board/shownBoard.ts';
import { bossKit } from '../../../sim/blueprint/catalogue.ts';
import { ruleset } from '../../support/ruleset.ts';
import {
  battleBoard,
  benched,
  BRAWLER,
  frameAt,
  GUNNER,
  interaction,
  item,
  machine,
  posted,
  prepBoard,
  prepView,
  unitFrame,
} from './boards.ts';

const lit = ({ blobs, squares }, look) =>
  [...blobs, ...squares]
    .flatMap(([name, tiles]) => (name === look ? tiles : []))
    .map(({ x, z }) => ({ x, z }));
const piece = (id) => ({ kind: 'piece', seat: 0, piece: id });

describe('in prep', () => {
  const board = prepBoard({
    pieces: [machine(1, GUNNER, benched(0)), machine(2, BRAWLER, posted(6, 2)), item(3, benched(1))],
  });
  const plan = (state) => prepPlan(board, interaction(state), null);

  it('nothing is lit until something is pointed at', () => {
    expect(plan({})).toEqual({ blobs: [], squares: [] });
  });

  it('a held machine lights its legal tiles, and a perch only if it is ranged', () => {
    const legal = (id) => lit(plan({ gesture: { kind: 'dragging', piece: id } }), 'firstTeam');
    expect(legal(1)).toHaveLength(9 * 7 - 2);
    expect(legal(1)).toContainEqual({ x: 3, z: 2 });
    expect(legal(2)).not.toContainEqual({ x: 3, z: 2 });
  });

  it('the tile under a drag lights up as the target, or as refused', () => {
    const over = (hoveredTile) => plan({ gesture: { kind: 'dragging', piece: 1 }, hoveredTile });
    expect(lit(over({ x: 2, z: 2 }), 'target')).toEqual([{ x: 2, z: 2 }]);
    expect(lit(over({ x: 7, z: 2 }), 'refused')).toEqual([{ x: 7, z: 2 }]);
  });

  it('a selected item lights the machines that could wear it', () => {
    expect(lit(plan({ selected: piece(3) }), 'choice')).toEqual(
      expect.arrayContaining([
        { x: 6, z: 2 },
        { x: 1, z: 8 },
      ]),
    );
  });

  it("a hovered machine's cover includes the range that its bond gives", () => {
    const farthest = (members) => {
      const view = prepView({ pieces: [machine(1, 'rivet', posted(1, 0))] });
      view.seats[0].bonds = [{ id: 'marksman', members, layers: 0 }];
      const hovered = prepPlan(shownBoardOf(view, 0, null), interaction({ hovered: piece(1) }), null);
      return Math.max(...lit(hovered, 'cover').map(({ x }) => x));
    };
    expect(farthest(4)).toBe(farthest(1) + 1);
  });

  it("a hovered machine's reach flows round a hole", () => {
    const reach = lit(plan({ hovered: piece(2) }), 'reach');
    expect(reach).toContainEqual({ x: 6, z: 1 });
    expect(reach).not.toContainEqual({ x: 7, z: 2 });
  });

  it('the wheel previews the cover of the way that is lit, as far as there is sight', () => {
    const cover = (facing) =>
      lit(plan({ gesture: { kind: 'facing', piece: 1, tile: { x: 3, z: 4 }, facing } }), 'cover');
    expect(cover('east')).toContainEqual({ x: 4, z: 4 });
    expect(cover('east')).not.toContainEqual({ x: 6, z: 4 });
    expect(cover('west')).toContainEqual({ x: 1, z: 4 });
    expect(cover('west')).not.toContainEqual({ x: 4, z: 4 });
  });
});

describe('in battle', () => {
  const board = battleBoard();
  const wreck = { waiting: 'timer', seconds: 9, percent: 40 };
  const frame = frameAt(30, [unitFrame(1, 4, 4), unitFrame(2, 4, 3, { wreck })]);
  const aiming = (art, unit, hoveredTile = null) =>
    battlePlan(board, frame, interaction({ gesture: { kind: 'ordering', art, unit }, hoveredTile }), null);

  it('an order first offers the machines that still stand', () => {
    expect(lit(aiming(null, null), 'choice')).toEqual([{ x: 4, z: 4 }]);
  });

  it('a move shows the tiles in reach, and the path to the hovered one', () => {
    const plan = aiming(null, 1, { x: 5, z: 5 });
    expect(lit(plan, 'step')).not.toContainEqual({ x: 4, z: 3 });
    expect(lit(plan, 'path')).toEqual([
      { x: 4, z: 5 },
      { x: 5, z: 5 },
    ]);
  });

  it('an art shows its area only over a tile that is in sight', () => {
    const art = ruleset.arts.all.find(({ needsSight, min, max }) => needsSight && min <= 2 && max >= 2);
    const [open, behindObstacle] = [
      { x: 2, z: 4 },
      { x: 6, z: 4 },
    ];
    expect(lit(aiming(art.id, 1, open), 'area')).toContainEqual(open);
    const blind = aiming(art.id, 1, behindObstacle);
    expect(lit(blind, 'area')).toEqual([]);
    expect(lit(blind, 'outOfSight')).toContainEqual(behindObstacle);
    expect(lit(blind, 'inSight')).not.toContainEqual(behindObstacle);
  });

  it("an enemy's strike is a blob on the tiles that it will hit", () => {
    const mark = {
      id: 1,
      kind: 'strike',
      side: 1,
      x: 2048,
      z: 1024,
      radius: 1229,
      fromTick: 0,
      untilTick: 90,
    };
    expect(
      lit(battlePlan(board, frameAt(30, [], [], [mark]), interaction({}), null), 'hostileStrike'),
    ).toHaveLength(5);
  });
});

describe('the cover of a hovered fighter', () => {
  const coverOf = (fields) => {
    const fighter = unitFrame(1, 8, 1, { piece: 0, facing: 'west', ...fields });
    const hovered = interaction({ hovered: subjectOf(fighter) });
    return lit(battlePlan(battleBoard(), frameAt(0, [fighter]), hovered, null), 'cover');
  };
  const westmost = (tiles) => Math.min(...tiles.map(({ x }) => x));

  it('follows the range that it has now', () => {
    expect(westmost(coverOf({ range: 1 }))).toBe(7);
    expect(westmost(coverOf({ range: 3 }))).toBe(5);
  });

  it("is measured from a giant's edge", () => {
    const isGiant = ({ size, weapons }) =>
      size === 3 && weapons.every(({ range }) => range.shape !== 'field');
    const { look, weapons } = ruleset.bosses.all.map(({ id }) => bossKit(ruleset, id)).find(isGiant);
    const longest = Math.max(...weapons.map(({ range }) => range.max));
    expect(westmost(coverOf({ look, range: weapons[0].range.max }))).toBe(7 - longest);
  });
});
