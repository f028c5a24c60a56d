import { describe, expect, it } from 'vitest';
import { playExpedition } from '../../../sim/bots/play.ts';
import { payOutlookOf, payReceivedOf, totalPayOf } from '../../../sim/expedition/queries/pay.ts';
import { viewOf } from '../../../sim/expedition/view.ts';
import { ruleset } from '../../support/ruleset.ts';
import { grunt, table, tuning } from './table.ts';

const bySource = ({ lines }) =>
  Object.fromEntries(lines.map(({ source, credits }) => [source.id ?? source.kind, credits]));

/** Plays the round out, and gives its outlook and its pay. */
function playRound(game) {
  const outlook = payOutlookOf(ruleset, game.match, game.view().seats[0]);
  game.readyAll();
  const [inBattle] = game.view().seats;
  game.finishBattle();
  if (game.match.draft) {
    game.match.draft.choices[0].id = 'war-chest';
    game.do({ type: 'pick', choice: 'war-chest' });
  }
  const view = game.view();
  return { outlook, pay: payReceivedOf(ruleset, inBattle, view, view.seats[0]) };
}

it('the outlook counts the interest that Deep Vault will pay on what is kept', () => {
  const game = table({ length: 'short' });
  const { income } = tuning.lengths.short.rounds[1];
  Object.assign(game.seat, { doctrine: 'deep-vault', cards: [], pieces: [], bounties: [], credits: 11 });
  game.send(grunt, 1);
  const { outlook, pay } = playRound(game);
  expect([outlook.kept, bySource(outlook)]).toEqual([11, { income, 'deep-vault': 3 }]);
  expect(pay).toEqual(outlook);
  expect(game.seat.credits).toBe(11 + income + 3);
});

it('the pay names what the outlook could not know: leaks that are insured, and an event card', () => {
  const game = table({ round: 2 });
  game.seat.cards = ['insurance'];
  game.send(grunt, 2);
  const { outlook, pay } = playRound(game);
  expect(bySource(outlook)).toEqual({ income: 6 });
  expect(bySource(pay)).toEqual({ insurance: 2, income: 6, 'war-chest': 6 });
});

/** Each round of a bot's run: the outlook as it pressed Ready, and the first view of the next prep. */
function roundsOf(options) {
  const rounds = [];
  let last = null;
  let prep = null;
  const look = (match) => {
    if (match.phase === 'battle' && last?.round !== match.round) {
      last = { round: match.round, prep, inBattle: viewOf(match, 0).seats[0] };
    } else if (match.phase === 'prep') {
      prep = viewOf(match, 0);
      if (last) rounds.push({ ...last, view: prep });
      last = null;
    }
  };
  playExpedition(ruleset, {
    players: 1,
    difficulty: 'normal',
    length: 'short',
    bot: 'standard',
    untilRound: 8,
    ...options,
    onCommand: look,
    onTick: (match) => match.phase !== 'battle' && look(match),
  });
  return rounds;
}

// Between them they hold Deep Vault, Brokers, Gourds, Insurance and a supply line.
describe.each([
  { seed: '4', doctrine: 'deep-vault', foundry: 'glacier', length: 'full', untilRound: 11 },
  { seed: '6', doctrine: 'steady-hand', foundry: 'verdant', difficulty: 'easy' },
])('over a run of a bot, $doctrine on seed $seed', (options) => {
  it('every credit that is paid has its source, and the outlook is what comes unless the round changes it', () => {
    let foretold = 0;
    for (const { prep, inBattle, view } of roundsOf(options)) {
      const [seat] = view.seats;
      const outlook = payOutlookOf(ruleset, prep, prep.seats[0]);
      const pay = payReceivedOf(ruleset, inBattle, view, seat);
      expect(bySource(pay).other).toBeUndefined();
      expect(outlook.kept + totalPayOf(pay)).toBe(seat.credits);

      const { earned, leaks } = view.history.at(-1).seats[0];
      if (leaks.length > 0) continue;
      expect(totalPayOf(pay)).toBeGreaterThanOrEqual(totalPayOf(outlook) + earned);
      if (earned > 0 || seat.cards.length > inBattle.cards.length) continue;
      expect(pay).toEqual(outlook);
      foretold++;
    }
    expect(foretold).toBeGreaterThan(0);
  });
});
