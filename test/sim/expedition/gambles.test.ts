import { describe, expect, it } from 'vitest';
import { enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { finalStats } from '../../../sim/blueprint/stats.ts';
import { forecastOf } from '../../../sim/expedition/queries/forecast.ts';
import { forecastSpecOf } from '../../../sim/expedition/queries/forecastSpec.ts';
import { ruleset } from '../../support/ruleset.ts';
import { finish, grunt, table, tuning } from './table.ts';

const LURE = { type: 'lure', lured: true };
const START_LIFE = ruleset.doctrines.get(tuning.defaultDoctrine).life;

describe('a lure', () => {
  it('is offered from round 2, and never with a warden or a boss', () => {
    const rounds = Array.from({ length: 14 }, (_, index) => index + 1);
    expect(rounds.filter((round) => !table({ round }).view().seats[0].lure)).toEqual([1, 4, 9, 14]);
    expect(table().refused(LURE)).toBe('noLure');
  });

  it.each([2, 7, 13])('is sized to the wave of round %i', (round) => {
    const { enemy, scale } = table({ round }).match.lure;
    expect((ruleset.enemies.get(enemy).threat * scale) / 100 / tuning.stages[round - 1].threat).toBeCloseTo(
      tuning.lures.threatPercent / 100,
      2,
    );
  });

  it('joins only the wave of the seat that lured it, until it is let go', () => {
    const game = table({ round: 2, seats: 'hh' });
    const lured = () => game.view().seats.map(({ wave }) => wave.groups.some(({ role }) => role === 'lure'));
    game.do(LURE);
    expect(lured()).toEqual([true, false]);
    game.do({ type: 'lure', lured: false });
    expect(lured()).toEqual([false, false]);
  });

  it('pays if the seat kills it, and else costs what a warden does, whoever could have helped', () => {
    const game = table({ round: 2, seats: 'hh' });
    const { bounty, gate } = game.match.lure;
    game.match.wave = {
      ...game.match.wave,
      groups: [{ enemy: grunt, count: 0, gate, second: 1, bounty: 0 }],
    };
    for (const seat of [0, 1]) game.at(seat).do(LURE);
    game.arm(8);
    game.fight();
    const [{ kind, seats }, ...later] = game.match.history;
    expect([kind, later]).toEqual(['wave', []]);
    expect(seats).toMatchObject([
      { lost: 0, earned: bounty, challenges: { lure: true } },
      { lost: Math.round(START_LIFE / 4), earned: 0, challenges: { lure: false } },
    ]);
  });

  it('can be taken twice in an act', () => {
    const game = table({ round: 10 });
    game.seat.life = game.seat.maxLife = 99;
    game.do(LURE);
    game.fight();
    game.do(LURE);
    game.fight();
    game.do({ type: 'pick', choice: game.view().draft.fallback });
    expect(game.refused(LURE)).toBe('noLure');
  });
});

describe('the last stand', () => {
  /** One enemy leaks in that round from each seat, which leaves them these lives. */
  function after(round, lives) {
    const game = table({ round, seats: 'h'.repeat(lives.length) });
    lives.forEach((life, seat) => (game.at(seat).seat.life = life + 1));
    leakOne(game);
    return game;
  }
  function leakOne(game) {
    game.send(grunt, 1);
    game.fight();
    while (game.match.draft)
      game.at(game.match.draft.order[0]).do({ type: 'pick', choice: game.view().draft.fallback });
  }
  const third = Math.floor(START_LIFE / 3);

  it.each([
    ['a third of the life', 5, [third], 3],
    ['more than a third', 5, [third + 1], 0],
    ['a third of the team’s life, however it is shared', 5, [2 * third - 1, 1], 3],
    ['a third in the first act', 1, [third], 0],
    ['a third before the final assault', 13, [third], 0],
  ])('at %s', (_, round, lives, bargains) => {
    expect(after(round, lives).view().own.bargains).toHaveLength(bargains);
  });

  it('is a bargain whose effects last three waves, and comes once', () => {
    const game = after(5, [third]);
    const [card] = game.view().own.bargains;
    game.do({ type: 'pick', choice: card });
    const held = Array.from({ length: 4 }, () => {
      game.seat.pieces = [];
      const waves = game.seat.bargain?.waves;
      if (waves) leakOne(game);
      return waves;
    });
    expect(held).toEqual([3, 2, 1, undefined]);
    expect(game.view().own.bargains).toEqual([]);
  });

  it('gives nothing that a team could leak for: no help against the boss, and no lasting gain', () => {
    const game = after(11, [third]);
    game.do({ type: 'pick', choice: game.view().own.bargains[0] });
    leakOne(game);
    leakOne(game);
    expect(game.view()).toMatchObject({ coming: 'assault', seats: [{ bargain: null }] });

    const bargains = ruleset.cards.all.filter(({ kind }) => kind === 'bargain');
    const isGain = ({ act, amount }) => ['credits', 'layers'].includes(act) && amount > 0;
    const lasting = bargains.flatMap(({ runEffects, grants }) => [
      ...runEffects.flatMap((effect) => effect.do).filter(({ amount }) => !((amount?.amount ?? amount) < 0)),
      ...grants.flatMap(({ effects }) => effects.flatMap((effect) => effect.do)).filter(isGain),
    ]);
    expect(lasting).toEqual([]);
  });
});

describe('the forecast', () => {
  const wordFor = (game) => finish(forecastOf(ruleset, game.view(), 0));

  it('weakens a lured elite, and what that summons, by the same margin', () => {
    const game = table({ round: 13 });
    game.do(LURE);
    const [full, weaker] = [100, 88].map((percent) => {
      const { spawns } = forecastSpecOf(ruleset, game.view(), 0, percent).fields[0];
      const { kit, modifiers } = spawns.find((spawn) => spawn.kit.look.role === 'lure');
      return [kit, enemyKit(ruleset, grunt)].map(
        (each) => finalStats(ruleset, each, [...each.modifiers, ...modifiers]).health,
      );
    });
    for (const index of [0, 1]) expect(weaker[index] / full[index]).toBeCloseTo(0.88, 2);
  });

  it.each([
    ['strong', 1, 6, 3],
    ['weak', 1, 0, 3],
    ['overrun', 1, 0, 9],
    ['overrun', 14, 1, 1],
  ])(
    'is %s in round %i for %i machines against %i enemies, on brutal too',
    (word, round, machines, enemies) => {
      const game = table({ round, difficulty: 'brutal' });
      game.send(grunt, enemies);
      if (machines > 0) game.arm(machines);
      expect(wordFor(game)).toBe(word);
    },
  );
});
