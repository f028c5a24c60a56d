/** The words of the vocabulary that bend a rule of the battle. */
import { describe, expect, it } from 'vitest';
import { arena, foe, lost, statusesOf, unit } from './arena.ts';

const sting = (amount = 1) => ({ act: 'damage', amount, type: 'true' });
const dummy = (traits = {}) => unit({ health: 100_000, locomotion: 'fixed', ...traits });
const zap = { cost: 1000, steps: [{ to: { who: 'foes' }, do: [sting(7)] }] };
const once = (to, ...actions) => ({ on: 'every', seconds: 1, limit: 1, to, do: actions });
/** It holds the wreck of machine 1 on the field, and stays where it spawns. */
const killer = foe({ health: 100_000, speed: 0, effects: [once({ who: 'foes' }, sting(5000))] });

describe('a wreck that fights on', () => {
  const turret = unit({
    weapon: { attack: 100, interval: 1 },
    effects: [{ on: 'death', to: 'self', do: [{ act: 'fightOn', percent: 40 }] }],
  });
  const begin = () => arena(['B.1.G'], { machines: { 1: turret }, enemies: [killer] });

  it('fires whole shots, at that share of its rate', () => {
    const fight = begin().seconds(1.5);
    const before = lost(fight.enemy());
    fight.seconds(5);
    expect([fight.machine(1).state, lost(fight.enemy()) - before]).toEqual(['wreck', 2 * 100]);
  });

  it('fires once, and in full, when it has redeployed', () => {
    const fight = begin();
    const before = lost(
      fight
        .until(() => fight.machine(1).lives === 2)
        .ticks(15)
        .enemy(),
    );
    expect(lost(fight.seconds(3).enemy()) - before).toBe(3 * 100);
  });
});

describe('an extra shot', () => {
  const again = { on: 'attack', to: 'self', do: [{ act: 'fire' }] };

  it('costs no charge, and is not an attack that gives another', () => {
    const gunner = unit({ weapon: { attack: 10, shotCost: 5 }, effects: [again] });
    const fight = arena(['1.a'], { machines: { 1: gunner, a: dummy() } }).seconds(0.5);
    expect([lost(fight.machine('a')), fight.machine(1).charge]).toEqual([20, 45]);
  });

  it('is not given to a weapon that counts its ammunition', () => {
    const bomber = unit({ weapon: { attack: 10, ammunition: 1 }, effects: [again] });
    expect(
      lost(
        arena(['1.a'], { machines: { 1: bomber, a: dummy() } })
          .seconds(3)
          .machine('a'),
      ),
    ).toBe(10);
  });

  it('reaches the other unit at any range', () => {
    const signal = { on: 'block', to: { who: 'allies' }, do: [{ act: 'fire', at: 'other' }] };
    const machines = {
      1: unit({ weapon: { attack: 30, max: 2 } }),
      2: unit({ block: 1, effects: [signal] }),
    };
    const fight = arena(['B1....2.G'], { machines, enemies: [foe()] }).seconds(4);
    expect(lost(fight.enemy())).toBe(30);
  });
});

describe('a borrowed weapon', () => {
  const borrower = (traits = {}) =>
    unit({
      weapon: { attack: 1 },
      effects: [{ on: 'attack', to: { who: 'allies' }, do: [{ act: 'borrow' }] }],
      ...traits,
    });

  it("is fired at the borrower's target, with all that it does, as the borrower's", () => {
    const lender = unit({ weapon: { attack: 200, max: 1, stun: 5 } });
    const fight = arena(['21..a'], { machines: { 1: borrower(), 2: lender, a: dummy() } }).seconds(0.5);
    expect([fight.machine(1).tally.dealt, statusesOf(fight.machine('a'))]).toEqual([201, ['stun']]);
  });

  it('never repairs a foe', () => {
    const medic = unit({ weapon: { type: 'repair', attack: 200 } });
    const fight = arena(['21..a'], { machines: { 1: borrower(), 2: medic, a: dummy() } }).seconds(2.5);
    expect(lost(fight.machine('a'))).toBe(3);
  });
});

describe('a free cast', () => {
  it('needs no charge, and no rule hears of it', () => {
    const echo = { on: 'cast', to: 'self', do: [{ act: 'recast' }] };
    const caster = unit({ skill: zap, effects: [once('self', { act: 'recast' }), echo] });
    const fight = arena(['1.a'], { machines: { 1: caster, a: dummy() } }).seconds(2);
    expect([lost(fight.machine('a')), fight.machine(1).charge]).toEqual([7, 50]);
  });

  it('works for a wreck', () => {
    const caster = unit({ skill: zap, effects: [{ on: 'death', to: 'self', do: [{ act: 'recast' }] }] });
    expect(
      lost(
        arena(['B.1.G'], { machines: { 1: caster }, enemies: [killer] })
          .seconds(2)
          .enemy(),
      ),
    ).toBe(7);
  });

  it('is stopped by silence', () => {
    const hush = { on: 'start', to: 'self', do: [{ act: 'status', status: 'silence' }] };
    const caster = unit({ skill: zap, effects: [hush, once('self', { act: 'recast' })] });
    expect(
      arena(['1.a'], { machines: { 1: caster, a: dummy() } })
        .seconds(2)
        .events('cast'),
    ).toEqual([]);
  });

  it('by the skill itself comes to an end', () => {
    const skill = { cost: 30, cooldown: 60, steps: [...zap.steps, { to: 'self', do: [{ act: 'recast' }] }] };
    const fight = arena(['1.a'], { machines: { 1: unit({ skill }), a: dummy() } }).seconds(1);
    expect(fight.events('cast')).toHaveLength(1 + fight.battle.ruleset.battle.effectDepth);
  });
});

describe('an enemy that falls into a hole', () => {
  const ferry = (most) => [{ on: 'foeFall', to: 'other', do: [{ act: 'convert', most }] }];
  const shover = unit({
    effects: [{ on: 'every', seconds: 1, to: { who: 'foes' }, do: [{ act: 'push', force: 10 }] }],
  });
  const begin = (most, enemy) =>
    arena(['.....1.', 'B....G.', '.....o.'], {
      machines: { 1: shover },
      commander: ferry(most),
      enemies: [0, 1, 2, 60].map((second) => ({ kit: enemy, second, modifiers: [growth] })),
    }).seconds(4);
  const growth = { source: { kind: 'round', id: '1' }, stat: 'health', flat: 0, percent: 100 };
  const convertsIn = (fight) => fight.field.teams[0].units.filter(({ kit }) => kit.look.id === 'enemy');

  it("comes back as a summon, with the round's growth and none of its effects, up to the most", () => {
    const fight = begin(2, foe({ speed: 0, effects: [{ on: 'death', to: { who: 'foes' }, do: [sting()] }] }));
    expect(fight.events('death', { how: 'fell' })).toHaveLength(3);
    const convert = {
      state: 'standing',
      march: null,
      stats: { health: 2000 },
      kit: { rules: [], look: { kind: 'summon' } },
    };
    expect(convertsIn(fight)).toMatchObject([convert, convert]);
  });

  it('is not one that was shot', () => {
    const fight = arena(['B.1.G'], {
      machines: { 1: unit({ weapon: { attack: 5000 } }) },
      commander: ferry(2),
      enemies: [foe(), { kit: foe(), second: 60 }],
    }).seconds(2);
    expect([fight.enemy().state, convertsIn(fight)]).toEqual(['gone', []]);
  });
});

describe('elements', () => {
  const dose = (element, amount) => ({ act: 'buildUp', element, amount });
  const catalyst = { on: 'mix', to: 'other', do: [{ act: 'burst' }] };
  const dosed = (...doses) =>
    arena(['1.a'], {
      machines: { 1: unit({ effects: [catalyst, once({ who: 'foes' }, ...doses)] }), a: dummy() },
    }).seconds(2);

  it('that meet can all burst at once, and the fullest lasts', () => {
    const fight = dosed(dose('burn', 20), dose('corrosion', 10));
    expect(fight.events('burst').map(({ element }) => element)).toEqual(['corrosion', 'burn']);
    expect(fight.machine('a').burst.element).toBe('burn');
  });

  it('do not meet their own kind', () => {
    expect(dosed(dose('burn', 20), dose('burn', 10)).events('burst')).toEqual([]);
  });

  it('spread from the fallen, with what is left of its harmful statuses', () => {
    const first = { who: 'foes', pick: 'nearest', count: 1 };
    const status = (id, seconds) => ({ act: 'status', status: id, seconds });
    const effects = [
      {
        on: 'start',
        to: first,
        do: [dose('decay', 1000), status('slow', 2), status('silence'), status('covered')],
      },
      once(first, sting(500_000)),
      { on: 'foeDeath', to: { who: 'foes' }, do: [{ act: 'spread', seconds: 3 }] },
    ];
    const fight = arena(['1.ab'], { machines: { 1: unit({ effects }), a: dummy(), b: dummy() } }).seconds(
      1.5,
    );
    const caught = fight.machine('b');
    expect([caught.burst.element, statusesOf(caught)]).toEqual(['decay', ['slow', 'silence']]);
    expect(statusesOf(fight.seconds(1).machine('b'))).toEqual(['silence']);
    expect(statusesOf(fight.seconds(2).machine('b'))).toEqual([]);
  });
});

describe('a trigger', () => {
  const counting = (on, traits = {}) =>
    unit({ ...traits, effects: [{ on, to: { who: 'foes' }, do: [sting()] }, ...(traits.effects ?? [])] });
  const post = foe({ speed: 0 });

  it('for a brown-out fires once, however long that lasts', () => {
    const machine = counting('brownOut', {
      effects: [{ on: 'start', to: 'self', do: [{ act: 'drain', amount: 99 }] }],
    });
    const drainer = dummy({
      effects: [{ on: 'every', seconds: 1, to: { who: 'foes' }, do: [{ act: 'drain', amount: 9 }] }],
    });
    expect(
      lost(
        arena(['1.a'], { machines: { 1: machine, a: drainer } })
          .seconds(4)
          .machine('a'),
      ),
    ).toBe(1);
  });

  it.each([
    [10, 1],
    [9, 0],
  ])('for a shove of force %i fires %i times: only if the foe is moved', (force, times) => {
    const machine = counting('shove', { effects: [once({ who: 'foes' }, { act: 'push', force })] });
    expect(
      lost(
        arena(['B.1G..'], { machines: { 1: machine }, enemies: [post] })
          .seconds(2)
          .enemy(),
      ),
    ).toBe(times);
  });

  it('for an ordered move fires on arrival', () => {
    const fight = arena(['B1...G'], { machines: { 1: counting('moved') }, enemies: [post] }).ticks(1);
    fight.order({ type: 'orderMove', unit: fight.machine(1).id, to: { x: 3, z: 0 } });
    expect([lost(fight.seconds(1.5).enemy()), lost(fight.seconds(3).enemy())]).toEqual([0, 1]);
  });

  it('for an art fires for the machine that it was cast through', () => {
    const art = { id: 'wave', points: 1, min: 0, max: 3, needsSight: false, radius: 1, steps: [] };
    const machines = { 1: counting('art'), 2: counting('art') };
    const fight = arena(['B12..G'], { machines, enemies: [post], arts: [art] }).ticks(1);
    fight.order({ type: 'orderArt', art: 'wave', unit: fight.machine(2).id, at: { x: 3, z: 0 } });
    fight.seconds(1);
    expect([1, 2].map((piece) => fight.machine(piece).tally.dealt)).toEqual([0, 1]);
  });
});

describe('a group', () => {
  const hurtIn = (fight, symbols) =>
    [...symbols].filter((symbol) => lost(fight.machine(symbol)) > 0).join('');
  const dummies = (symbols) => Object.fromEntries([...symbols].map((symbol) => [symbol, dummy()]));

  it('along a line takes in those between its ends, and none beside or beyond it', () => {
    const raking = {
      on: 'attack',
      to: { who: 'foes', around: 'other', line: true, radius: 0.6 },
      do: [sting()],
    };
    const gunner = unit({ weapon: { attack: 0, min: 5, max: 5 }, effects: [raking] });
    const fight = arena(['d1.a..bc', '...e....'], { machines: { 1: gunner, ...dummies('abcde') } }).seconds(
      0.5,
    );
    expect(hurtIn(fight, 'abcde')).toBe('ab');
  });

  it('beside a square takes in the eight tiles round it', () => {
    const to = { who: 'foes', where: [{ is: 'beside', square: 'obstacle' }] };
    const machines = { 1: unit({ effects: [once(to, sting())] }), ...dummies('abc') };
    expect(hurtIn(arena(['1.a#.b', '....c.'], { machines }).seconds(2), 'abc')).toBe('ac');
  });
});

it.each([
  [[10, 30], 30],
  [[30, 10], 30],
])('of unique auras of %j armour, a unit has the strongest alone', (sizes, armour) => {
  const giver = (flat) =>
    unit({
      effects: [
        { on: 'always', to: { who: 'friends' }, do: [{ act: 'modify', stat: 'armour', flat, unique: true }] },
      ],
    });
  const machines = { 1: giver(sizes[0]), 2: giver(sizes[1]), a: dummy() };
  expect(arena(['12.a'], { machines }).seconds(2).machine(1).stats.armour).toBe(armour);
});
