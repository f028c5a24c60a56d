import { describe, expect, test } from 'vitest';
import { closeSeat } from '../../../sim/expedition/seats.ts';
import { drawMixes } from '../../../sim/expedition/waves.ts';
import { ruleset } from '../../support/ruleset.ts';
import { table, tuning } from './table.ts';

const group = (enemy, count, more = {}) => ({ enemy, count, gate: 1, second: 1, bounty: 0, ...more });
const threatOf = (groups) =>
  groups.reduce((sum, { enemy, count }) => sum + ruleset.enemies.get(enemy).threat * count, 0);

/** Every seat meets 12 hounds and 2 plodders. */
function team(seats = 'hhh', hounds = {}) {
  const game = table({ seats });
  game.match.mixes = game.match.seats.map(() => [group('hound', 12, hounds), group('plodder', 2)]);
  const enemies = () => game.view().seats.map(({ wave }) => wave.groups.map(({ enemy }) => enemy).join());
  const trade = () => {
    game.do({ type: 'offerGroup', group: 0 });
    game.at(1).do({ type: 'takeGroup', from: 0, group: 0 });
  };
  return { game, enemies, trade };
}

const USUAL = 'hound,plodder';
const TRADED = ['plodder', 'hound,plodder,hound', USUAL];

test('each seat has its own mix of near equal threat, and one family leads it through the act', () => {
  const led = [0, 0];
  const threats = [0, 0];
  for (const seed of ['a', 'b', 'c', 'd', 'e', 'f'])
    for (const round of [6, 7, 10, 12]) {
      const { match } = table({ seats: 'hh', round, seed });
      const mixes = drawMixes(ruleset, match, match.wave, 2);
      expect(mixes[0]).not.toEqual(mixes[1]);
      mixes.forEach((groups, seat) => {
        const leading = groups.filter(
          ({ enemy }) => ruleset.enemies.get(enemy).family === match.sites[0].families[seat],
        );
        led[seat] += threatOf(leading);
        threats[seat] += threatOf(groups);
        expect(Math.abs(threatOf(groups) / tuning.stages[round - 1].threat - 1)).toBeLessThan(0.2);
        for (const { gate } of groups) expect(match.wave.openGates).toContain(gate);
      });
    }
  expect(Math.abs(threats[0] / threats[1] - 1)).toBeLessThan(0.03);
  for (const seat of [0, 1]) expect(led[seat] / threats[seat]).toBeGreaterThan(0.6);
});

describe('a group', () => {
  test('stays where it is while it is on offer, and moves with its salvage to the first who takes it', () => {
    const { id } = ruleset.refits.all[0];
    const { game, enemies } = team('hhh', { salvage: id });
    game.do({ type: 'offerGroup', group: 0 });
    expect(enemies()).toEqual([USUAL, USUAL, USUAL]);
    game.at(1).do({ type: 'takeGroup', from: 0, group: 0 });
    expect(game.at(2).refused({ type: 'takeGroup', from: 0, group: 0 })).toBe('offerGone');
    expect(enemies()).toEqual(TRADED);
    expect(game.view().seats[1].wave.groups[2]).toMatchObject({ from: 0, count: 12, salvage: id });
  });

  test('and a lure carry one salvage between them, whichever comes first', () => {
    const [own, lured] = ruleset.refits.all.map(({ id }) => id);
    const salvageAfter = (...steps) => {
      const { game } = team('hh');
      game.match.mixes[0][0].salvage = own;
      game.match.lure = group('hound', 1, { role: 'lure', salvage: lured });
      const [giver, taker] = [game.at(0), game.at(1)];
      const actions = {
        offer: () => giver.do({ type: 'offerGroup', group: 0 }),
        take: () => taker.do({ type: 'takeGroup', from: 0, group: 0 }),
        lure: () => giver.do({ type: 'lure', lured: true }),
        unlure: () => giver.do({ type: 'lure', lured: false }),
      };
      for (const step of steps) actions[step]();
      const { seats } = game.view();
      if (seats[0].lure.lured) expect(seats[0].wave.groups.at(-1)).toEqual(seats[0].lure.group);
      return seats.map(({ wave }) => wave.groups.flatMap(({ salvage }) => salvage ?? []));
    };
    expect(salvageAfter('offer', 'lure', 'take')).toEqual([[lured], []]);
    expect(salvageAfter('offer', 'take', 'lure')).toEqual([[], [own]]);
    expect(salvageAfter('lure', 'offer', 'unlure', 'take')).toEqual([[], [own]]);
  });

  test('is not taken if the offer has changed meanwhile', () => {
    const { game } = team();
    game.do({ type: 'offerGroup', group: 1 });
    game.do({ type: 'offerGroup', group: 0 });
    expect(game.at(1).refused({ type: 'takeGroup', from: 0, group: 1 })).toBe('offerGone');
    expect(game.refused({ type: 'takeGroup', from: 0, group: 0 })).toBe('offerGone');
  });

  test('is the only one that either seat gives or takes in that round', () => {
    const { game, trade } = team();
    trade();
    game.at(2).do({ type: 'offerGroup', group: 0 });
    for (const chair of [game.at(0), game.at(1)]) {
      expect(chair.refused({ type: 'offerGroup', group: 0 })).toBe('alreadyTraded');
      expect(chair.refused({ type: 'takeGroup', from: 2, group: 0 })).toBe('alreadyTraded');
    }
  });

  test('with a role or a bounty cannot be offered, nor any alone or before a boss', () => {
    const { game } = team('hh', { role: 'warden' });
    game.seat.bounties = [{ enemy: 'hound', count: 1, credits: 1, battles: 1 }];
    for (const index of [0, 2, 9])
      expect(game.refused({ type: 'offerGroup', group: index })).toBe('groupNotTradable');
    for (const other of [table(), table({ seats: 'hh', round: 14 })])
      expect(other.refused({ type: 'offerGroup', group: 0 })).toBe('noTrading');
  });

  test('that was taken leaks outside the cap, and the giver is told who took it', () => {
    const { game, trade } = team('hh');
    trade();
    game.fight();
    const [giver, taker] = game.match.history[0].seats;
    expect([giver.lost, taker.lost]).toEqual([2, tuning.leakCap + 12]);
    expect(giver.help).toEqual([{ kind: 'group', by: 1, enemy: 'hound', count: 12 }]);
    expect(game.match.trades).toEqual([]);
  });

  test('is still outside the cap after a joint defence that fails', () => {
    const { game, trade } = team();
    trade();
    game.match.mixes[2] = [group('hound', 1)];
    game.at(2).arm(1);
    game.readyAll();
    game.finishBattle();
    for (const spawn of game.match.battle.fields[0].spawns) spawn.tick = Infinity;
    game.finishBattle();
    expect(game.match.history.map(({ kind, seats }) => [kind, seats[1].lost])).toEqual([
      ['wave', 0],
      ['jointDefence', tuning.leakCap + 12],
    ]);
  });
});

describe('a ready player', () => {
  test('must agree before a trade is called off, and may refuse', () => {
    const { game, enemies, trade } = team();
    trade();
    game.do({ type: 'ready', ready: true });
    game.at(1).do({ type: 'cancelTrade' });
    game.at(1).do({ type: 'cancelTrade' });
    expect([enemies(), game.view().trades[0].cancelledBy]).toEqual([TRADED, 1]);
    game.do({ type: 'keepTrade' });
    expect([enemies(), game.view().trades[0].cancelledBy]).toEqual([TRADED, null]);
    game.at(1).do({ type: 'cancelTrade' });
    game.do({ type: 'cancelTrade' });
    expect(enemies()).toEqual([USUAL, USUAL, USUAL]);
  });

  test('holds nobody up with an offer, which lapses with the prep', () => {
    const { game } = team();
    game.do({ type: 'offerGroup', group: 0 });
    game.at(1).do({ type: 'decline', seat: 0, reason: 'stretched' });
    expect(game.view().trades[0].declines).toEqual([{ seat: 1, reason: 'stretched' }]);
    game.readyAll();
    expect([game.match.phase, game.match.trades]).toEqual(['battle', []]);
  });

  test('gets the group back, and is no longer ready, when the seat that took it is closed', () => {
    const { game, enemies, trade } = team();
    trade();
    for (const seat of [0, 2]) game.at(seat).do({ type: 'ready', ready: true });
    closeSeat(game.match, 1);
    expect([game.match.phase, game.seat.ready, enemies()[0]]).toEqual(['prep', false, USUAL]);
  });
});
