import { describe, expect, it } from 'vitest';
import { recruitKit } from '../../../sim/blueprint/catalogue.ts';
import { isRanged } from '../../../sim/blueprint/kit.ts';
import { tilesOf } from '../../../sim/board/plateau.ts';
import { applyCommand } from '../../../sim/expedition/apply.ts';
import { cardOf } from '../../../sim/expedition/unitCards.ts';
import { deployTiles } from '../../../sim/expedition/queries/deployment.ts';
import { bestFacing } from '../../../sim/expedition/queries/facing.ts';
import { copyMatch } from '../../support/copyMatch.ts';
import { ruleset } from '../../support/ruleset.ts';
import { grunt, itemThat, plainItems, recruits, table } from './table.ts';

const [UNIT] = recruits();
const onFoot = (unit) => recruitKit(ruleset, unit.id, 1).locomotion === 'walker';
const [MELEE] = recruits((unit) => onFoot(unit) && !isRanged(recruitKit(ruleset, unit.id, 1)));
const [RANGED] = recruits((unit) => onFoot(unit) && isRanged(recruitKit(ruleset, unit.id, 1)));
const ROUGH = ['.o#^.......', ...Array(6).fill('...........')];
const to = (piece, x, z) => ({ type: 'deploy', piece, tile: { x, z }, facing: 'east' });

describe('merges', () => {
  it('three copies make a rank 2, which keeps the deployed copy’s tile and facing', () => {
    const game = table();
    game.buy(UNIT);
    game.deploy(game.buy(UNIT), 4, 2, 'north');
    game.buy(UNIT);
    expect(game.seat.pieces).toMatchObject([
      { level: 2, paid: 6, place: { tile: { x: 4, z: 2 }, facing: 'north' } },
    ]);
  });

  it('two of rank 2 make a rank 3, which merges no further', () => {
    const game = table();
    for (let count = 0; count < 12; count++) game.buy(UNIT);
    expect(game.all('unit').map((unit) => unit.level)).toEqual([3, 3]);
  });

  it('offer a free pick of three from a tier higher', () => {
    const game = table();
    for (let count = 0; count < 3; count++) game.buy(UNIT);
    const { reward } = game.view().own;
    expect(reward.map(({ of, price }) => [ruleset.units.get(of).tier, price])).toEqual(Array(3).fill([2, 0]));
    expect(new Set(reward.map(({ of }) => of)).size).toBe(3);
    expect(game.refused({ type: 'takeReward', choice: 3 })).toBe('notOnOffer');
    game.do({ type: 'takeReward', choice: 1 });
    expect(game.seat).toMatchObject({ credits: 4, pieces: [{ of: UNIT }, { of: reward[1].of }] });
    expect(game.refused({ type: 'takeReward', choice: 0 })).toBe('noReward');
  });

  it('a purchase that completes a merge is allowed with a full bench', () => {
    const game = table();
    game.field([UNIT, UNIT]);
    game.fillBench();
    game.buy(UNIT);
    expect(game.all('unit').filter(({ of }) => of === UNIT)).toMatchObject([{ level: 2 }]);
  });

  it('a merge of equipped copies with a full bench loses no item', () => {
    const game = table();
    const copies = game.field([UNIT, UNIT]);
    plainItems.slice(0, 4).forEach((item, index) => game.wear(copies[index % 2], item));
    game.fillBench();
    game.buy(UNIT);
    const loose = game.all('item');
    const kept = [...game.piece(copies[0]).items.map(({ part }) => part), ...loose.map(({ of }) => of)];
    expect(new Set(kept)).toEqual(new Set(plainItems.slice(0, 4)));
    expect(loose.map(({ place }) => place)).toEqual([0, 1].map((slot) => ({ on: 'overflow', slot })));
  });
});

describe('items', () => {
  it('a unit takes two; a third asks which to replace, and that one returns to the bench', () => {
    const game = table();
    const [unit] = game.field([UNIT]);
    game.wear(unit, plainItems[0]);
    game.wear(unit, plainItems[1]);
    const item = game.grant(plainItems[2]);
    expect(game.refused({ type: 'equip', item, unit })).toBe('itemsFull');
    expect(game.refused({ type: 'equip', item, unit, replace: 2 })).toBe('itemsFull');
    game.do({ type: 'equip', item, unit, replace: 0 });
    expect(game.piece(unit).items.map(({ part }) => part)).toEqual([plainItems[2], plainItems[1]]);
    expect(game.all('item')).toMatchObject([{ of: plainItems[0], place: { on: 'bench' } }]);
  });

  it('two equal items on one unit both count', () => {
    const game = table();
    const [unit] = game.field([UNIT]);
    const tough = plainItems.find((id) =>
      ruleset.parts.get(id).modifiers.some(({ stat }) => stat === 'health'),
    );
    const health = () => cardOf(game.match, { kind: 'piece', seat: 0, piece: unit }).stats.health;
    game.wear(unit, tough);
    const once = health();
    game.wear(unit, tough);
    expect(once.value).toBeGreaterThan(once.base);
    expect(Math.abs(health().value - once.value - (once.value - once.base))).toBeLessThanOrEqual(1);
  });

  it('two equal items on the bench merge into a better one, unless it would be no better', () => {
    const game = table();
    const mutagen = itemThat(({ act }) => act === 'mutate');
    for (const item of [plainItems[0], plainItems[0], mutagen, mutagen]) game.grant(item);
    expect(game.all('item').map(({ level }) => level)).toEqual([2, 1, 1]);
  });

  it('a mutagen turns its wearer into a unit one tier higher after the battle, and is used up', () => {
    const game = table();
    const [unit] = game.field([UNIT], 2);
    game.wear(
      unit,
      itemThat(({ act }) => act === 'mutate'),
    );
    game.wear(unit, plainItems[0]);
    game.fight();
    expect(ruleset.units.get(game.piece(unit).of).tier).toBe(2);
    expect(game.piece(unit)).toMatchObject({ level: 2, items: [{ part: plainItems[0] }] });
  });
});

describe('the board', () => {
  it('takes nothing on an edge, a hole or an obstacle, no melee on a perch and no item', () => {
    const game = table({ rows: ROUGH });
    const piece = game.grant(MELEE);
    expect([0, 1, 2, 3, 10, 11].map((x) => game.refused(to(piece, x, 0)))).toEqual([
      'offBoard',
      'impassable',
      'impassable',
      'perchNeedsRange',
      'offBoard',
      'offBoard',
    ]);
    expect(game.refused(to(game.grant(plainItems[0]), 5, 5))).toBe('wrongKindOfPiece');
    game.deploy(game.grant(RANGED), 3, 0);
  });

  it('swaps two pieces, if each can stand where the other was', () => {
    const game = table({ rows: ROUGH });
    const [melee, ranged] = [game.deploy(game.grant(MELEE), 5, 5), game.deploy(game.grant(RANGED), 6, 6)];
    game.deploy(ranged, 5, 5);
    expect(game.piece(melee).place.tile).toEqual({ x: 6, z: 6 });
    game.deploy(ranged, 3, 0);
    expect(game.refused(to(ranged, 6, 6))).toBe('perchNeedsRange');
  });

  it('holds 8, and a ninth can only swap in', () => {
    const game = table();
    const [first] = game.field(recruits().slice(0, 8));
    const ninth = game.grant(recruits()[8]);
    expect(game.refused(to(ninth, 5, 5))).toBe('boardFull');
    game.deploy(ninth, 1, 0);
    expect(game.piece(first).place.on).toBe('bench');
  });

  it('holds 9 while the item that allows it is on the board', () => {
    const game = table();
    const [wearer] = game.field(recruits().slice(0, 8));
    game.wear(
      wearer,
      itemThat(({ perk }) => perk === 'boardSlots'),
    );
    game.deploy(game.grant(recruits()[8]), 5, 5);
    game.deploy(game.grant(recruits()[9]), 1, 0);
    expect(game.view().seats[0].boardLimit).toBe(8);
    expect(game.all('unit').filter(({ place }) => place.on === 'board')).toHaveLength(8);
  });

  it('the tiles that are shown as legal are those that a deploy accepts', () => {
    const game = table({ rows: ROUGH });
    game.deploy(game.grant(MELEE), 5, 5);
    const pieces = [game.deploy(game.grant(RANGED), 3, 0), game.grant(MELEE)];
    for (const id of pieces) {
      const seat = game.view().seats[0];
      const accepted = tilesOf(seat.layout.plateau).filter(
        ({ x, z }) => applyCommand(copyMatch(game.match), 0, to(id, x, z)).ok,
      );
      expect(
        deployTiles(
          ruleset,
          seat,
          seat.pieces.find((piece) => piece.id === id),
        ),
      ).toEqual(accepted);
    }
  });

  it('the suggested facing covers most of the route', () => {
    const game = table();
    const [gunner] = recruits((unit) => recruitKit(ruleset, unit.id, 1).weapons[0].range.shape === 'lane');
    game.send(grunt, 3);
    game.grant(gunner);
    const seat = game.view().seats[0];
    const { z } = seat.layout.gates[1];
    expect([1, 9].map((x) => bestFacing(ruleset, seat, seat.pieces[0], { x, z }))).toEqual(['east', 'west']);
  });
});

describe('the bench', () => {
  it('refuses a unit from the board when it is full', () => {
    const game = table();
    const [piece] = game.field([UNIT]);
    game.fillBench();
    expect(game.refused({ type: 'bench', piece })).toBe('benchFull');
    game.do({ type: 'bench', piece, slot: 4 });
    expect(game.piece(piece).place).toEqual({ on: 'bench', slot: 4 });
  });

  it('what overflows waits through battles, and moves up when there is room', () => {
    const game = table();
    game.fillBench();
    const item = game.grant(plainItems[0]);
    game.fight();
    expect(game.piece(item).place).toEqual({ on: 'overflow', slot: 0 });
    game.do({ type: 'sell', piece: game.seat.pieces[3].id });
    expect(game.piece(item).place).toEqual({ on: 'bench', slot: 3 });
  });
});

describe('a placed summon', () => {
  const summoner = ruleset.units.all.find((unit) => unit.placedSummon);

  it('comes with its fielded summoner, takes no board slot, and fights from where it was put', () => {
    const game = table();
    const [owner] = game.field([summoner.id, ...recruits().slice(0, 7)]);
    const [summon] = game.all('summon');
    game.deploy(summon.id, 5, 5);
    expect(summon).toMatchObject({ of: summoner.placedSummon, summoner: owner });
    game.readyAll();
    expect(cardOf(game.match, { kind: 'piece', seat: 0, piece: summon.id }).look.kind).toBe('summon');
    expect(game.match.battle.fields[0].teams[0].units.find(({ piece }) => piece === summon.id).tile).toEqual({
      x: 5,
      z: 5,
    });
  });

  it('cannot be sold, has its summoner’s rank, and leaves with it', () => {
    const game = table();
    const [owner] = game.field([summoner.id]);
    expect(game.refused({ type: 'sell', piece: game.all('summon')[0].id })).toBe('wrongKindOfPiece');
    game.buy(summoner.id);
    game.buy(summoner.id);
    expect(game.all('summon')).toMatchObject([{ level: 2 }]);
    game.do({ type: 'bench', piece: owner });
    expect(game.all('summon')).toEqual([]);
  });
});
