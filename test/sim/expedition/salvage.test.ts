import { expect, test } from 'vitest';
import { salvageOf } from '../../../sim/expedition/salvage.ts';
import { ruleset } from '../../support/ruleset.ts';
import { table, tuning } from './table.ts';

const { salvageRounds, acts, objectiveRounds } = tuning.lengths.full;
const carriersIn = (game) => game.view().seats[0].wave.groups.filter(({ salvage }) => salvage);
const [PART] = salvageOf(ruleset, 'hound');

function sendCarriers(game, count = 3) {
  game.send('hound', count);
  game.match.wave.groups[0].salvage = PART.id;
}

test('one group of each salvage round carries one of its own parts, and none in another round', () => {
  for (const seed of ['a', 'b', 'c'])
    for (let round = 1; round <= 14; round++) {
      const carriers = carriersIn(table({ seed, round }));
      expect(carriers).toHaveLength(salvageRounds.includes(round) ? 1 : 0);
      for (const { enemy, salvage } of carriers)
        expect(ruleset.enemies.get(enemy).parts).toContain(ruleset.refits.get(salvage).from);
    }
});

test('a run meets no salvage before its first warden, who carries the richest that it has', () => {
  expect(Math.min(...salvageRounds)).toBe(acts[0]);
  const [{ role, enemy, salvage }] = carriersIn(table({ round: acts[0] }));
  expect(role).toBe('warden');
  expect(ruleset.refits.get(salvage).tier).toBe(
    Math.max(...salvageOf(ruleset, enemy).map(({ tier }) => tier)),
  );
});

test("a lure carries the round's one salvage", () => {
  const round = salvageRounds.find((each) => !acts.includes(each) && !objectiveRounds.includes(each));
  const game = table({ round });
  const marked = carriersIn(game);
  game.do({ type: 'lure', lured: true });
  expect(carriersIn(game).map(({ role }) => role)).toEqual(['lure']);
  game.do({ type: 'lure', lured: false });
  expect(carriersIn(game)).toEqual(marked);
});

test('a group that is destroyed yields its part once, onto the rack', () => {
  const game = table();
  game.arm();
  sendCarriers(game);
  game.fight();
  expect(game.seat.rack.map(({ of }) => of)).toEqual([PART.id]);
  expect(game.match.history[0].seats[0].salvage).toEqual([PART.id]);
});

test('a carrier that leaks yields nothing', () => {
  const game = table();
  sendCarriers(game);
  game.fight();
  expect(game.seat.rack).toEqual([]);
});

test('a carrier that a joint defence destroys pays the seat that leaked it', () => {
  const game = table({ seats: 'hh' });
  sendCarriers(game);
  game.at(1).arm();
  game.fight();
  expect(game.match.seats.map(({ rack }) => rack.length)).toEqual([1, 1]);
  expect(game.match.history[1].seats[0]).toMatchObject({
    salvage: [PART.id],
    help: [{ kind: 'rescue', by: 1, kills: 3 }],
  });
});

test('relics that are on offer in prep can be picked, and ending the prep takes the first', () => {
  const game = table({ round: objectiveRounds[0] + 1, seats: 'hh' });
  const chairs = [game.at(0), game.at(1)];
  for (const chair of chairs) chair.gain({ act: 'relic', choices: 3 });
  const [mine, theirs] = chairs.map((chair) => chair.view().own.prizes);
  expect(mine.map((id) => ruleset.cards.get(id).kind)).toEqual(['relic', 'relic', 'relic']);
  game.do({ type: 'pick', choice: mine[2] });
  expect(game.refused({ type: 'pick', choice: mine[0] })).toBe('notOnOffer');
  game.readyAll();
  expect(chairs.map(({ seat }) => seat.cards.at(-1))).toEqual([mine[2], theirs[0]]);
});
