import { describe, expect, it } from 'vitest';
import { payOutlookOf, totalPayOf } from '../../../sim/expedition/queries/pay.ts';
import { routesOf } from '../../../sim/expedition/queries/routes.ts';
import { previewEarthworks, reshapeTiles } from '../../../sim/expedition/queries/earthworks.ts';
import { ruleset } from '../../support/ruleset.ts';
import { grunt, plainItems, recruits, table } from './table.ts';

const [UNIT, OTHER] = recruits();
const { foundry } = ruleset.units.get(UNIT);
const MARK = ruleset.bonds.all.at(-1).id;
const mark = (amount = 1) => [{ act: 'layers', bond: MARK, amount }];
const marks = (game) => game.seat.layers[MARK] ?? 0;
const perk = (name, amount) => ({ on: 'always', do: [{ act: 'perk', perk: name, amount }] });

/** A recruit of the test's own, with such a trait. */
const recruitWith = (game, ...runEffects) =>
  game.invent('units', { ...ruleset.units.get(UNIT), trait: { effects: [], runEffects } });

describe('triggers', () => {
  it.each([
    ['buy', (game) => game.buy(UNIT)],
    ['sell', (game) => game.do({ type: 'sell', piece: game.grant(UNIT) })],
    ['buyItem', (game) => game.buy(plainItems[0], 'item')],
    ['reroll', (game) => game.do({ type: 'reroll' })],
    ['upgrade', (game) => game.do({ type: 'upgrade' })],
    ['merge', (game) => [1, 2, 3].map(() => game.grant(UNIT))],
    ['prepEnd', (game) => game.readyAll()],
    ['battleEnd', (game) => game.fight()],
    ['prepStart', (game) => game.fight()],
  ])('%s fires once for its occasion', (on, act) => {
    const game = table();
    game.seat.credits = 5;
    game.hold([{ on, do: mark() }]);
    expect(marks(game)).toBe(0);
    act(game);
    expect(marks(game)).toBe(1);
  });

  it('an effect that upgrades the shop fires upgrade, unless the shop is at its top', () => {
    const game = table();
    game.hold([{ on: 'upgrade', do: [{ act: 'credits', amount: 7 }] }]);
    const paidBy = () => {
      const before = game.seat.credits;
      game.gain({ act: 'upgradeShop' });
      return game.seat.credits - before;
    };
    expect(paidBy()).toBe(7);
    game.seat.shop.level = 6;
    expect(paidBy()).toBe(0);
  });

  it('cleanRound fires only when nothing leaked', () => {
    const game = table();
    game.hold([{ on: 'cleanRound', do: mark(100) }]);
    game.fight();
    expect(marks(game)).toBe(0);
    game.arm();
    game.fight();
    expect(marks(game)).toBeGreaterThanOrEqual(100);
  });

  it('a unit’s buy and sell are about itself, at its rank; buyOther and sellOther are about the rest', () => {
    const game = table();
    const trader = recruitWith(
      game,
      { on: 'buy', do: mark(1) },
      { on: 'sell', do: mark([10, 20, 30]) },
      { on: 'buyOther', do: mark(100) },
      { on: 'sellOther', do: mark(300) },
    );
    const piece = game.deploy(game.buy(trader), 1, 0);
    expect(marks(game)).toBe(1);
    game.do({ type: 'sell', piece: game.buy(OTHER) });
    expect(marks(game)).toBe(401);
    game.piece(piece).level = 2;
    game.do({ type: 'sell', piece });
    expect(marks(game)).toBe(421);
  });

  it('a trait sleeps on the bench, unless it says otherwise', () => {
    const game = table();
    game.grant(
      recruitWith(game, { on: 'reroll', do: mark(1) }, { on: 'reroll', benched: true, do: mark(10) }),
    );
    game.do({ type: 'reroll' });
    expect(marks(game)).toBe(10);
  });

  it('a buy or sell trait fires at most three times a prep, however many copies pass through', () => {
    const game = table();
    const trader = recruitWith(game, { on: 'buy', do: mark(1) }, { on: 'sell', do: mark(10) });
    const churn = () => [1, 2, 3, 4, 5].map(() => game.do({ type: 'sell', piece: game.buy(trader) }));
    churn();
    expect(marks(game)).toBe(33);
    game.fight();
    churn();
    expect(marks(game)).toBe(66);
  });

  it('obeys a tag, an nth and a limit', () => {
    const game = table();
    game.hold([
      { on: 'buy', tag: foundry, do: mark(1) },
      { on: 'reroll', nth: 2, do: mark(10) },
      { on: 'reroll', limit: 1, do: mark(100) },
    ]);
    game.buy(UNIT);
    game.buy(recruits((unit) => unit.foundry !== foundry)[0]);
    for (let count = 0; count < 4; count++) game.do({ type: 'reroll' });
    expect(marks(game)).toBe(121);
  });

  it('what prepEnd pays is kept on top of the carry, and counts the credits left over', () => {
    const game = table();
    game.hold([{ on: 'prepEnd', do: [{ act: 'credits', amount: { amount: 1, each: 'credit', per: 2 } }] }]);
    game.seat.credits = 8;
    game.readyAll();
    expect(game.seat.credits).toBe(3 + 4);
  });
});

describe('amounts', () => {
  it.each([
    [{ each: 'member', bond: foundry }, 2],
    [{ each: 'layer', bond: foundry, per: 5 }, 2],
    [{ each: 'layer', bond: foundry, most: 7 }, 7],
    [{ each: 'item' }, 1],
    [{ each: 'benchUnit' }, 3],
    [{ each: 'shopLevel' }, 4],
  ])('count %j', (counted, expected) => {
    const game = table();
    const [piece] = game.field(recruits((unit) => unit.foundry === foundry).slice(0, 2));
    game.wear(piece, plainItems[0]);
    for (const id of recruits().slice(-3)) game.grant(id);
    game.seat.layers[foundry] = 12;
    game.seat.shop.level = 4;
    game.gain({ act: 'credits', amount: { amount: 1, ...counted } });
    expect(game.seat.credits).toBe(4 + expected);
  });

  it('count the leaks of the last battle', () => {
    const game = table();
    game.hold([{ on: 'battleEnd', do: mark({ amount: 2, each: 'leak' }) }]);
    game.send(grunt, 4);
    game.fight();
    expect(marks(game)).toBe(8);
  });
});

describe('actions', () => {
  it('a price in life never takes the last point', () => {
    const game = table();
    game.gain({ act: 'life', amount: -99 });
    expect(game.seat.life).toBe(1);
  });

  it('free rerolls are spent before credits', () => {
    const game = table();
    game.gain({ act: 'freeRerolls', amount: 1 });
    game.do({ type: 'reroll' });
    expect(game.view()).toMatchObject({ own: { rerollCost: 1 }, seats: [{ credits: 4 }] });
  });

  it('layers with no bond named go to each active one', () => {
    const game = table();
    game.field(recruits((unit) => unit.foundry === foundry).slice(0, 2));
    game.gain({ act: 'layers', amount: 5 });
    const { bonds } = game.view().seats[0];
    expect(bonds.map(({ layers }) => layers)).toEqual(bonds.map(({ steps }) => (steps > 0 ? 5 : 0)));
    expect(game.bond(foundry).layers).toBe(5);
  });

  it('give items, recruits, copies, arts and levels', () => {
    const game = table();
    const role = ruleset.units.get(UNIT).roles[0];
    game.gain({ act: 'recruit', tier: 3, bond: role }, { act: 'copy' }, { act: 'item', tier: 4 });
    game.gain({ act: 'art' }, { act: 'upgradeShop' });
    const [unit, copy, item] = game.seat.pieces;
    expect(ruleset.units.get(unit.of)).toMatchObject({ tier: 3, roles: expect.arrayContaining([role]) });
    expect(copy.of).toBe(unit.of);
    expect(ruleset.items.get(item.of).tier).toBe(4);
    expect(new Set(game.seat.arts).size).toBe(3);
    expect(game.seat.shop.level).toBe(2);
  });

  it('perks change the standing numbers', () => {
    const game = table();
    const amounts = {
      shopSlots: 1,
      itemSlots: 1,
      income: 2,
      carry: 4,
      rerollCost: 1,
      upgradeCost: -2,
      sellValue: 1,
    };
    game.hold(Object.entries(amounts).map(([name, amount]) => perk(name, amount)));
    const piece = game.grant(UNIT);
    game.do({ type: 'reroll' });
    const { own, seats } = game.view();
    expect(totalPayOf(payOutlookOf(game.match.ruleset, game.match, seats[0]))).toBe(7);
    expect(own).toMatchObject({
      carry: 7,
      rerollCost: 2,
      upgradeCost: 3,
      sellValues: { [piece]: 2 },
    });
    expect(own.offers.map(({ kind }) => kind)).toEqual(['unit', 'unit', 'unit', 'unit', 'item', 'item']);
  });

  it('two Command Masts that merge still give two board slots', () => {
    const game = table();
    const [wearer] = game.field([recruits()[0]]);
    game.grant('command-mast');
    game.grant('command-mast');
    game.do({ type: 'equip', item: game.all('item')[0].id, unit: wearer });
    expect(game.all('item')).toEqual([]);
    expect(game.view().seats[0].boardLimit).toBe(ruleset.expedition.room.board + 2);
  });

  it('no perk makes rerolls or items free', () => {
    const game = table();
    game.hold([perk('rerollCost', -5), perk('itemCost', -5)]);
    expect([game.view().own.rerollCost, game.view().own.offers.at(-1).price]).toEqual([1, 1]);
  });

  it('a bounty adds its enemies to that seat’s next battles, and pays for each kill', () => {
    const game = table({ seats: 'hh' });
    const hunted = (seat) => game.view().seats[seat].wave.groups.filter(({ bounty }) => bounty > 0);
    game.gain({ act: 'bounty', enemy: grunt, count: 3, battles: 1, credits: 2 });
    expect([hunted(0), hunted(1)]).toMatchObject([[{ enemy: grunt, count: 3 }], []]);
    game.arm();
    game.fight();
    expect(game.match.history[0].seats[0].earned).toBe(6);
    expect(game.seat.credits).toBe(3 + 6 + 5);
    expect(hunted(0)).toEqual([]);
  });
});

describe('earthworks', () => {
  const WALLED = [...Array(5).fill('.....#.....'), '...........', '...........'];
  const reshape = (x, z) => ({ type: 'reshape', tile: { x, z } });

  it('reshape one tile each, for the rest of the run, and the routes are those that were previewed', () => {
    const game = table({ rows: WALLED });
    expect(game.refused(reshape(5, 5))).toBe('noEarthworks');
    game.gain({ act: 'earthworks', square: 'hole', count: 1 });
    game.send(grunt, 1);
    const before = game.view().seats[0];
    const preview = previewEarthworks(game.match.ruleset, before, { x: 5, z: 5 }, 'hole');
    game.do(reshape(5, 5));
    expect(routesOf(game.match.ruleset, game.view().seats[0])).toEqual(preview.routes);
    expect(preview.routes).not.toEqual(routesOf(game.match.ruleset, before));
    game.fight();
    expect(game.view()).toMatchObject({ own: { earthworks: [] } });
    expect(game.view().seats[0].layout.plateau.rows[5]).toBe('.....o.....');
  });

  it('cannot seal a route, or go on an edge, under a piece or where they change nothing', () => {
    const game = table({ rows: WALLED });
    game.gain({ act: 'earthworks', square: 'obstacle', count: 2 });
    game.do(reshape(5, 5));
    game.deploy(game.grant(UNIT), 2, 2);
    const barred = [reshape(5, 6), reshape(0, 3), reshape(2, 2), reshape(5, 0)];
    expect(barred.map(game.refused)).toEqual(['sealsRoute', 'fixedGround', 'occupied', 'sameSquare']);
    const legal = reshapeTiles(game.view().seats[0], 'obstacle');
    for (const { tile } of barred) expect(legal).not.toContainEqual(tile);
    expect(legal).toContainEqual({ x: 2, z: 3 });
  });
});
