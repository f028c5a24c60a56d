import { describe, expect, it } from 'vitest';
import { dropOn } from '../../../renderer/scene/input/drop.ts';
import { slotTile } from '../../../renderer/scene/board/arrangement.ts';
import { ruleset } from '../../support/ruleset.ts';
import { benched, BRAWLER, GUNNER, ITEM, item, machine, posted, prepBoard } from './boards.ts';

const worn = Array.from({ length: ruleset.expedition.room.itemsPerUnit }, () => ({ part: ITEM, level: 1 }));
const board = prepBoard({
  pieces: [
    machine(1, GUNNER, benched(0)),
    machine(2, BRAWLER, posted(2, 5)),
    item(3, benched(1)),
    machine(4, BRAWLER, posted(3, 5), worn),
  ],
});
const [gunner, brawler, loose] = board.seat.pieces;

describe('letting go of', () => {
  it('a machine on a legal tile opens the wheel, on the facing that covers most of the route', () => {
    expect(dropOn(board, gunner, { x: 1, z: 3 })).toEqual({
      kind: 'face',
      tile: { x: 1, z: 3 },
      facing: 'east',
    });
    expect(dropOn(board, gunner, { x: 9, z: 3 })).toMatchObject({ kind: 'face', facing: 'west' });
  });

  it('a machine on an illegal tile says why', () => {
    expect(dropOn(board, gunner, { x: 7, z: 2 }).refusal.code).toBe('impassable');
    expect(dropOn(board, brawler, { x: 3, z: 2 }).refusal.code).toBe('perchNeedsRange');
    expect(dropOn(board, gunner, { x: 0, z: 0 }).refusal.code).toBe('offBoard');
  });

  it('a machine on a bench slot puts it there', () => {
    expect(dropOn(board, brawler, slotTile(board.bench, 6)).command).toEqual({
      type: 'bench',
      piece: 2,
      slot: 6,
    });
  });

  it("an item on a unit's tile, on the board or the bench, has that unit wear it", () => {
    expect(dropOn(board, loose, { x: 2, z: 5 }).command).toEqual({ type: 'equip', item: 3, unit: 2 });
    expect(dropOn(board, loose, slotTile(board.bench, 0)).command).toEqual({
      type: 'equip',
      item: 3,
      unit: 1,
    });
  });

  it('an item on a unit that can wear no more asks which to replace', () => {
    expect(dropOn(board, loose, { x: 3, z: 5 })).toEqual({ kind: 'replace', unit: 4 });
  });

  it('an item on an empty tile gives a hint', () => {
    expect(dropOn(board, loose, { x: 6, z: 6 })).toEqual({ kind: 'hint' });
  });

  it('anything over a panel, in the pen or on its own slot returns it', () => {
    for (const piece of board.seat.pieces) {
      expect(dropOn(board, piece, null)).toEqual({ kind: 'return' });
      expect(dropOn(board, piece, board.packs[0].tile)).toEqual({ kind: 'return' });
    }
    expect(dropOn(board, gunner, slotTile(board.bench, 0))).toEqual({ kind: 'return' });
  });
});
