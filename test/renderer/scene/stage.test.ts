import { describe, expect, it } from 'vitest';
import { dropOn } from '../../../renderer/scene/input/drop.ts';
import { stepCursor } from '../../../renderer/scene/input/cursor.ts';
import { platformTiles, toHome } from '../../../renderer/scene/stage/arrangement.ts';
import { herd, packsOf } from '../../../renderer/scene/stage/pen.ts';
import { stageOf, standeeOf } from '../../../renderer/scene/stage/stage.ts';
import { isInside } from '../../../sim/board/plateau.ts';
import { pairFieldsOf, postOnField } from '../../../sim/expedition/fights/fields.ts';
import { ruleset } from '../../support/ruleset.ts';
import {
  battleStage,
  benched,
  FLYER,
  group,
  GUNNER,
  machine,
  posted,
  prepStage,
  prepView,
  WALKER,
} from './staging.ts';

const PEN = { kind: 'pen', x: 12, z: 0, width: 2, depth: 7 };
const GATES = [1, 3, 5].map((z) => ({ x: 10, z }));

describe('the stage', () => {
  it('pens each pack behind its own gate, the earliest in front', () => {
    const { packs } = prepStage({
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
    const [boss, ...others] = herd(packsOf({ groups, boss: ruleset.bosses.all[0].id }), PEN, GATES);
    expect(others).toHaveLength(6);
    expect(others.filter(({ tile }) => Math.abs(tile.z - boss.tile.z) <= 1)).toEqual([]);
  });

  it('counts the groups of one kind at one gate as one pack', () => {
    const { packs } = prepStage({ groups: [group(WALKER, 1, 3, 0), group(WALKER, 1, 4, 10)] });
    expect(packs).toMatchObject([{ count: 7, second: 0 }]);
  });

  it('opens only the gates that the wave uses', () => {
    expect(prepStage({ groups: [group(WALKER, 2)] }).openGates).toEqual([{ x: 10, z: 5 }]);
  });

  it('gives every piece a tile of its own, however many wait in the overflow row', () => {
    const spilled = Array.from({ length: 13 }, (_, slot) =>
      machine(slot + 2, GUNNER, { on: 'overflow', slot }),
    );
    const stage = prepStage({ pieces: [machine(1, GUNNER, benched(0)), ...spilled] });
    const tiles = stage.seat.pieces.map(({ id }) => standeeOf(stage, id).tile);
    expect(new Set(tiles.map(({ x, z }) => `${x} ${z}`)).size).toBe(14);
    expect(stage.platforms.flatMap(platformTiles)).toEqual(expect.arrayContaining(tiles));
  });

  it("does not let a player move a teammate's pieces", () => {
    const view = prepView({ seats: 2 });
    expect([stageOf(view, 0, null).canArrange, stageOf(view, 1, null).canArrange]).toEqual([true, false]);
  });
});

describe('the prep on a pair field, for the player on the right', () => {
  const view = prepView({ seats: 2, you: 1, pieces: [machine(1, GUNNER, posted(2, 5))] });
  const stage = stageOf({ ...view, comingFields: pairFieldsOf(view.seats) }, 1, null);

  it('shows each machine where the battle will put it', () => {
    expect(standeeOf(stage, 1)).toMatchObject(postOnField(stage.layout.zones[1], { x: 2, z: 5 }, 'east'));
  });

  it("turns a drop back into the player's own board, and refuses the other half", () => {
    const [piece] = stage.seat.pieces;
    expect(toHome(stage.berth, { x: 23, z: 3 })).toEqual({ x: 1, z: 3 });
    expect(dropOn(stage, piece, { x: 23, z: 3 })).toMatchObject({ kind: 'face', facing: 'west' });
    expect(dropOn(stage, piece, { x: 1, z: 3 }).refusal.code).toBe('offBoard');
  });

  it('puts the bench and its pieces away for a battle', () => {
    const view = prepView({ pieces: [machine(1, GUNNER, benched(0))] });
    const stage = stageOf({ ...view, battle: battleStage().battle }, 0, 0);
    expect([stage.platforms, stage.standees]).toEqual([[], []]);
  });

  it('keeps the bench and the pen off the field', () => {
    const onField = stage.platforms
      .flatMap(platformTiles)
      .filter(({ x, z }) => isInside(stage.layout.plateau, x, z));
    expect(onField).toEqual([]);
  });
});

describe('the tile cursor', () => {
  const stage = prepStage();

  it('crosses the gaps to the bench and the pen, and back', () => {
    expect(stepCursor(stage, { x: 4, z: 6 }, 'south')).toEqual({ x: 4, z: 8 });
    expect(stepCursor(stage, { x: 4, z: 8 }, 'north')).toEqual({ x: 4, z: 6 });
    expect(stepCursor(stage, { x: 10, z: 2 }, 'east')).toEqual({ x: 12, z: 2 });
  });

  it('stays put at an edge', () => {
    expect(stepCursor(stage, { x: 0, z: 0 }, 'north')).toEqual({ x: 0, z: 0 });
    expect(stepCursor(stage, { x: 1, z: 8 }, 'west')).toEqual({ x: 1, z: 8 });
  });
});
