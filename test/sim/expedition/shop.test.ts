import { describe, expect, it } from 'vitest';
import { perform } from '../../../sim/expedition/effects/actions.ts';
import { gainUnit } from '../../../sim/expedition/pieces/holdings.ts';
import { closeSeat } from '../../../sim/expedition/seats.ts';
import { isForSale } from '../../../sim/expedition/shop/forSale.ts';
import { poolOf } from '../../../sim/expedition/shop/copiesLeft.ts';
import { restock } from '../../../sim/expedition/shop/stock.ts';
import { ruleset } from '../../support/ruleset.ts';
import { plainItems, recruits, table } from './table.ts';

const present = (game, tier) =>
  recruits((unit) => unit.tier === tier && unit.foundry !== game.match.briefing.absentFoundry);

function draws(game, rolls, kind = 'unit') {
  return Array.from({ length: rolls }, () => {
    restock(game.match, game.seat);
    return game.seat.shop.wares.filter((ware) => ware.kind === kind).map((ware) => ware.of);
  }).flat();
}

describe('credits', () => {
  it('come at 3 + the round, and 12 at most', () => {
    expect([1, 2, 8, 10, 13].map((round) => table({ round }).seat.credits)).toEqual([4, 5, 11, 12, 12]);
  });

  it('carry over up to 3', () => {
    const game = table();
    game.seat.credits = 9;
    game.fight();
    expect(game.seat.credits).toBe(3 + 5);
  });
});

describe('buying and selling', () => {
  it('a purchase costs its price, empties its slot and lands on the bench', () => {
    const game = table();
    game.offer(recruits()[0]);
    game.do({ type: 'buy', slot: 0 });
    expect(game.seat.credits).toBe(2);
    expect(game.seat.pieces).toMatchObject([
      { of: recruits()[0], level: 1, place: { on: 'bench', slot: 0 } },
    ]);
    expect(game.refused({ type: 'buy', slot: 0 })).toBe('emptySlot');
  });

  it('is refused without the credits or the room', () => {
    const game = table();
    game.seat.credits = 1;
    expect(game.refused({ type: 'buy', slot: 0 })).toBe('tooPoor');
    game.seat.credits = 9;
    game.fillBench();
    expect(game.refused({ type: 'buy', slot: 0 })).toBe('benchFull');
  });

  it('a sale returns half of what was paid, at least 1, and the items go to the bench', () => {
    const game = table();
    const [dear, free] = [game.buy(present(game, 5)[0]), game.grant(recruits()[0])];
    game.wear(dear, plainItems[0]);
    expect(game.view().own.sellValues).toEqual({ [dear]: 2, [free]: 1 });
    game.do({ type: 'sell', piece: dear });
    expect(game.seat.credits).toBe(4 + 2);
    expect(game.all('item')).toMatchObject([{ of: plainItems[0] }]);
  });

  it('stops while the seat is ready, and in battle', () => {
    const game = table({ seats: 'hh' });
    game.do({ type: 'ready', ready: true });
    expect(game.refused({ type: 'reroll' })).toBe('alreadyReady');
    game.do({ type: 'ready', ready: false });
    game.do({ type: 'reroll' });
    game.readyAll();
    expect(game.refused({ type: 'reroll' })).toBe('wrongPhase');
  });
});

describe('the stock', () => {
  it('a reroll costs 1', () => {
    const game = table();
    const before = game.view().own.offers;
    game.do({ type: 'reroll' });
    expect(game.seat.credits).toBe(3);
    expect(game.view().own.offers).not.toEqual(before);
  });

  it('a frozen shop keeps its cards for one round, and fills its gaps', () => {
    const game = table();
    game.do({ type: 'buy', slot: 0 });
    game.do({ type: 'freeze', frozen: true });
    const kept = game.seat.shop.wares.filter(Boolean);
    game.fight();
    expect(game.seat.shop.wares).toEqual([
      kept[0],
      kept[1],
      expect.objectContaining({ kind: 'unit' }),
      kept[2],
    ]);
    expect(game.view().own.frozen).toBe(false);
  });

  it('levels cost 5, 8, 11, 12 and 13, and show 3, 4, 4, 5, 5 and 5 units and an item', () => {
    const game = table();
    game.seat.credits = 99;
    const levels = [1, 2, 3, 4, 5, 6].map((level) => {
      game.do({ type: 'reroll' });
      const { upgradeCost, offers } = game.view().own;
      if (level < 6) game.do({ type: 'upgrade' });
      return [upgradeCost, offers.length - 1];
    });
    expect(levels.map(([cost]) => cost)).toEqual([5, 8, 11, 12, 13, null]);
    expect(levels.map(([, units]) => units)).toEqual([3, 4, 4, 5, 5, 5]);
    expect(game.refused({ type: 'upgrade' })).toBe('topLevel');
  });

  it('a level costs one less for each round waited', () => {
    const game = table();
    game.fight();
    expect(game.view().own.upgradeCost).toBe(4);
    game.do({ type: 'upgrade' });
    expect(game.view().own.upgradeCost).toBe(8);
  });

  it('draws tiers at the odds that it shows, and never the foundry that sits out', () => {
    const game = table();
    game.seat.shop.level = 4;
    const units = draws(game, 600).map((id) => ruleset.units.get(id));
    const { odds } = game.view().own;
    for (const tier of [1, 2, 3, 4, 5]) {
      const percent = (100 * units.filter((unit) => unit.tier === tier).length) / units.length;
      expect(Math.abs(percent - (odds[tier - 1] ?? 0))).toBeLessThan(3);
    }
    expect(units.filter((unit) => unit.foundry === game.match.briefing.absentFoundry)).toEqual([]);
  });

  it('favours a unit that the player holds', () => {
    const game = table();
    const [held, other] = present(game, 1);
    game.grant(held);
    const units = draws(game, 2000);
    const count = (id) => units.filter((each) => each === id).length;
    expect(count(held) / count(other)).toBeGreaterThan(1.1);
  });

  it('says when a card would complete a merge or a bond', () => {
    const game = table();
    const { foundry } = ruleset.units.get(recruits()[0]);
    const [first, second] = recruits((unit) => unit.foundry === foundry);
    game.field([first, first]);
    game.offer(first);
    expect(game.view().own.offers[0]).toMatchObject({ merges: true, completes: [] });
    game.offer(second);
    expect(game.view().own.offers[0]).toMatchObject({
      merges: false,
      completes: expect.arrayContaining([foundry]),
    });
  });

  it('10,000 draws of the shop and of cards never give an item that is not for sale', () => {
    const game = table();
    const effects = [...ruleset.cards.all, ...ruleset.doctrines.all].flatMap((entry) => entry.runEffects);
    const random = effects.flatMap((effect) => effect.do).filter(({ act, from }) => act === 'item' && !from);
    game.hold([{ on: 'always', do: [{ act: 'perk', perk: 'itemSlots', amount: 9 }] }]);
    const drawn = [];
    for (game.seat.shop.level of [1, 2, 3, 4, 5, 6]) {
      drawn.push(...draws(game, 100, 'item'));
      for (let count = 0; count < 700; count++) {
        perform(game.match, game.seat, {
          effect: { on: 'gain', do: [random[count % random.length]] },
          level: 1,
        });
        drawn.push(game.seat.pieces.pop().of);
      }
    }
    expect(drawn.length).toBeGreaterThan(10_000);
    expect(ruleset.items.all.every(isForSale)).toBe(false);
    expect(new Set(drawn)).toEqual(new Set(ruleset.items.all.filter(isForSale).map(({ id }) => id)));
  });
});

describe('the pool', () => {
  const left = (game, id) => poolOf(game.match)(ruleset.units.get(id));

  it('holds 18 of a tier 1, less those held, and a sale puts them back', () => {
    const game = table();
    const [id] = present(game, 1);
    const piece = game.grant(id, 2);
    expect(left(game, id)).toBe(15);
    game.do({ type: 'sell', piece });
    expect(left(game, id)).toBe(18);
  });

  it('is doubled and shared in co-op, and gets a closed seat’s units back', () => {
    const game = table({ seats: 'hh' });
    const [id] = present(game, 1);
    game.at(1).grant(id, 3);
    expect(left(game, id)).toBe(30);
    closeSeat(game.match, 1);
    expect(left(game, id)).toBe(36);
  });

  it('a card on display can be bought after a teammate took the last copy, but no more are drawn', () => {
    const game = table({ seats: 'hh' });
    const [id] = present(game, 1);
    game.offer(id);
    for (let count = 0; count < 6; count++) gainUnit(ruleset, game.at(1).seat, id, 3);
    expect(left(game, id)).toBe(0);
    game.do({ type: 'buy', slot: 0 });
    expect(game.all('unit')).toMatchObject([{ of: id }]);
    expect(draws(game, 50)).not.toContain(id);
  });
});

describe('undo', () => {
  it('takes back a purchase, a move, a facing, an equip and a sale, one at a time', () => {
    const game = table();
    const item = game.grant(plainItems[0]);
    const unit = game.seat.nextPiece;
    game.offer(recruits()[0]);
    const states = [
      { type: 'buy', slot: 0 },
      { type: 'deploy', piece: unit, tile: { x: 2, z: 2 }, facing: 'east' },
      { type: 'deploy', piece: unit, tile: { x: 2, z: 2 }, facing: 'north' },
      { type: 'equip', item, unit },
      { type: 'sell', piece: unit },
    ].map((command) => {
      const before = game.view();
      game.do(command);
      return before;
    });
    for (const state of states.toReversed()) {
      game.do({ type: 'undo' });
      expect(game.view()).toEqual(state);
    }
    expect(game.refused({ type: 'undo' })).toBe('nothingToUndo');
  });

  it('takes back what a trait gave', () => {
    const game = table();
    game.hold([{ on: 'buy', do: [{ act: 'life', amount: 2 }] }]);
    game.buy(recruits()[0]);
    expect(game.seat.life).toBe(32);
    game.do({ type: 'undo' });
    expect(game.seat.life).toBe(30);
  });

  it('leaves the freeze alone', () => {
    const game = table();
    game.buy(recruits()[0]);
    game.do({ type: 'freeze', frozen: true });
    game.do({ type: 'undo' });
    expect(game.view().own.frozen).toBe(true);
  });

  it.each([
    ['a reroll', (game) => game.do({ type: 'reroll' })],
    ['a merge’s reward', (game) => [1, 2].map(() => game.buy(recruits()[0]))],
    ['a gift given', (game) => game.do({ type: 'give', piece: game.seat.pieces[0].id, seat: 1 })],
    [
      'a gift received',
      (game) => game.at(1).do({ type: 'give', piece: game.at(1).grant(plainItems[0]), seat: 0 }),
    ],
    ['a battle', (game) => game.fight()],
  ])('cannot go back past %s', (_, act) => {
    const game = table({ seats: 'hh' });
    game.buy(recruits()[0]);
    act(game);
    expect(game.refused({ type: 'undo' })).toBe('nothingToUndo');
  });
});
