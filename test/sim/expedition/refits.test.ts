import { describe, expect, test } from 'vitest';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { ruleset } from '../../support/ruleset.ts';
import { table, tuning } from './table.ts';
import { loadRuleset } from '../../../content/ruleset.ts';

const GUN = {
  kind: 'weapon',
  weight: 1,
  voice: 'bullet',
  type: 'kinetic',
  attack: [10, 20, 30],
  interval: 1,
  range: { shape: 'ring', max: 3 },
  shotCost: 1,
};
const CHARM = { kind: 'augment', weight: 1 };
const PARTS = {
  gun: GUN,
  'other-gun': GUN,
  'heavy-gun': { ...GUN, weight: 99 },
  club: { ...GUN, range: { shape: 'ring', max: 1 } },
  charm: CHARM,
  'heavy-charm': { ...CHARM, weight: 28 },
};
const withParts = loadRuleset([
  ruleset.source.files,
  {
    'data/parts/test.json': Object.entries(PARTS).map(([id, part]) => ({ ...part, id })),
    'data/refits/test.json': Object.keys(PARTS).map((id) => ({ id, tier: 1, price: 2 })),
  },
]);

/** A game with a few plain parts, and a Rivet on the board: a long rifle, 12 of 36 in weight, and three free augment slots. */
function workshop(options = {}) {
  const game = table(options);
  game.match.ruleset = withParts;
  const unit = game.deploy(game.grant('rivet'), 1, 0);
  const partsOf = (id = unit) =>
    kitOfPiece(game.match.ruleset, game.piece(id)).look.blueprint.parts.map((each) => each.part);
  const fit = (of, to = unit, slot?) => game.do({ type: 'refit', part: game.rack(of), unit: to, slot });
  const loose = (seat = game.seat) => seat.rack.map(({ of }) => of);
  return { game, unit, partsOf, fit, loose };
}

describe('a refit', () => {
  test('replaces the weapon, has the rank of its machine, and gives the stock part back when it comes off', () => {
    const { game, unit, partsOf, fit, loose } = workshop();
    const [gun, stock] = ['gun', partsOf()];
    game.piece(unit).level = 2;
    fit(gun);
    expect(partsOf()).toEqual(stock.map((each) => (each === 'long-rifle' ? gun : each)));
    expect(kitOfPiece(game.match.ruleset, game.piece(unit)).weapons.map(({ attack }) => attack)).toEqual([
      20,
    ]);
    expect(loose()).toEqual([]);

    const { credits } = game.seat;
    game.do({ type: 'removeRefit', unit, slot: game.piece(unit).refits[0].slot });
    expect([partsOf(), loose(), game.seat.credits]).toEqual([stock, [gun], credits]);
  });

  test('of an augment takes a free slot, and a machine takes no more than two refits', () => {
    const { game, unit, partsOf, fit } = workshop();
    const [charm, gun, stock] = ['charm', 'gun', partsOf()];
    fit(charm);
    fit(charm);
    expect(partsOf()).toEqual([...stock, charm, charm]);
    expect(game.refused({ type: 'refit', part: game.rack(gun), unit })).toBe('refitsFull');
    expect(tuning.refits.perUnit).toBe(2);
  });

  test('in the slot of another sends that one to the rack', () => {
    const { partsOf, fit, loose } = workshop();
    const [first, second] = ['gun', 'other-gun'];
    fit(first);
    fit(second);
    expect(partsOf()).toContain(second);
    expect(loose()).toEqual([first]);
  });

  test('goes in the chosen one of two weapon slots', () => {
    const { game, partsOf, fit } = workshop();
    const [gun, ashwing] = ['gun', game.grant('ashwing')];
    const slot = partsOf(ashwing).indexOf('flamer');
    fit(gun, ashwing, slot);
    expect(partsOf(ashwing)[slot]).toBe(gun);
    expect(partsOf(ashwing)).toContain('prism-lance');
  });

  test('that does not fit says why', () => {
    const { game, unit, fit } = workshop({ rows: ['.^.........', ...Array(6).fill('.'.repeat(11))] });
    const refusal = (of, slot?) => game.refused({ type: 'refit', part: game.rack(of), unit, slot });
    const gun = 'gun';
    expect(refusal('heavy-gun')).toBe('tooHeavy');
    expect(refusal('club')).toBe('perchNeedsRange');
    expect(refusal(gun, 40)).toBe('noSlotForPart');
    fit(gun);
    expect(refusal(gun)).toBe('samePart');
    expect(game.refused({ type: 'removeRefit', unit, slot: 40 })).toBe('noSuchRefit');
  });

  test('stays on while the stock part would make the machine too heavy', () => {
    const { game, unit, fit } = workshop();
    fit('gun');
    fit('heavy-charm');
    const [gun, charm] = game.piece(unit).refits;
    expect(game.refused({ type: 'removeRefit', unit, slot: gun.slot })).toBe('tooHeavy');
    game.do({ type: 'removeRefit', unit, slot: charm.slot });
    game.do({ type: 'removeRefit', unit, slot: gun.slot });
  });

  test('is undone', () => {
    const { game, partsOf, fit, loose } = workshop();
    const [gun, stock] = ['gun', partsOf()];
    fit(gun);
    game.do({ type: 'undo' });
    expect([partsOf(), loose()]).toEqual([stock, [gun]]);
  });
});

describe('a refitted machine', () => {
  test('keeps its refits and its name in a merge, and those of the other copies go to the rack', () => {
    const { game, unit, partsOf, fit, loose } = workshop();
    const [kept, other] = ['gun', 'other-gun'];
    fit(kept);
    const spare = game.grant('rivet');
    fit(other, spare);
    game.do({ type: 'rename', unit: spare, name: 'Old Nail' });
    game.grant('rivet');
    expect(game.piece(unit)).toMatchObject({ level: 2, name: 'Old Nail' });
    expect(partsOf()).toContain(kept);
    expect(loose()).toEqual([other]);
  });

  test.each([
    ['sold', (piece) => ({ type: 'sell', piece })],
    ['given away', (piece) => ({ type: 'give', piece, seat: 1 })],
  ])('leaves its refits on the rack when it is %s', (_, parting) => {
    const { game, unit, fit, loose } = workshop({ seats: 'hh' });
    const gun = 'gun';
    fit(gun);
    game.do(parting(unit));
    expect(loose()).toEqual([gun]);
    expect(
      game
        .at(1)
        .all('unit')
        .flatMap(({ refits = [] }) => refits),
    ).toEqual([]);
  });

  test('has its name and its refits in the report', () => {
    const { game, unit, fit } = workshop();
    const gun = 'gun';
    fit(gun);
    game.do({ type: 'rename', unit, name: '<b>Nail</b>' });
    game.fight();
    expect(game.match.history[0].seats[0].machines[0].look).toMatchObject({
      nickname: '<b>Nail</b>',
      refits: [gun],
    });
  });
});

describe('a loose part', () => {
  const sold = ruleset.refits.all.find(({ from, price }) => !from && price >= 3);

  test('is bought onto the rack though the bench is full, and scrapped for half', () => {
    const game = table();
    game.fillBench();
    game.offer(sold.id, 'part');
    game.seat.credits = sold.price;
    game.do({ type: 'buy', slot: 0 });
    expect([game.seat.credits, game.seat.rack[0].of]).toEqual([0, sold.id]);
    game.do({ type: 'sell', piece: game.seat.rack[0].id });
    expect([game.seat.credits, game.seat.rack]).toEqual([Math.floor(sold.price / 2), []]);
  });

  test.each([
    [tuning.refits.shopFromStage - 1, false],
    [tuning.refits.shopFromStage, true],
  ])('in round %i is now and then in the shop (%s), and never one that is salvaged', (round, isSold) => {
    const game = table({ round });
    game.seat.shop.level = 6;
    game.seat.credits = 100;
    const seen = Array.from({ length: 100 }, () => {
      game.do({ type: 'reroll' });
      return game.seat.shop.wares.filter(({ kind }) => kind === 'part');
    }).flat();
    expect(seen.length > 0).toBe(isSold);
    expect(seen.length).toBeLessThan(50);
    expect(seen.filter(({ of }) => ruleset.refits.get(of).from)).toEqual([]);
  });
});
