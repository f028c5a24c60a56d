import { describe, expect, test } from 'vitest';
import { playTrial } from '../../../sim/bots/play.ts';
import { prepOfSolution } from '../../../sim/bots/trialPrep.ts';
import { playSolution } from '../../../sim/bots/trialSolution.ts';
import { hashState } from '../../../sim/hash.ts';
import { expeditionMode } from '../../../sim/match/expedition.ts';
import { editedRuleset, ruleset } from '../../support/ruleset.ts';
import { problemsWith } from '../checks/brokenContent.ts';

const READY = { type: 'ready', ready: true };

function open(trial, options = {}) {
  const match = expeditionMode.start(ruleset, {
    options: { mode: 'expedition', difficulty: 'normal', length: 'full', seed: 'any', trial, ...options },
    seats: [{ name: 'Ada', kind: 'human' }],
  });
  const send = (command) => match.apply({ type: 'command', seat: 0, command });
  const finish = () => {
    while (match.battle) match.advance();
    return match.view(0);
  };
  const solve = () =>
    prepOfSolution(ruleset.trials.get(trial)).forEach((command) => expect(send(command)).toBeNull());
  return { match, send, finish, solve, fight: () => (send(READY), finish()) };
}

test.each(ruleset.trials.all)('$id: its solution earns gold, and the bot no medal', (trial) => {
  expect(playSolution(ruleset, trial).trial.best).toBe(3);
  expect(playTrial(ruleset, trial.id, 'standard').trial).toMatchObject({ attempts: 1, best: 0 });
});

describe('an attempt', () => {
  test('goes the same way whatever the options and the tuning of Expeditions', () => {
    const retuned = editedRuleset((pack) => {
      const tuning = pack['data/expedition-tuning.json'];
      Object.assign(tuning.stages[0], { health: 300, attack: 300, battleSeconds: 10 });
      Object.assign(tuning.waves, { gapSeconds: 0.1, groupSeconds: 1 });
      tuning.difficulties.normal.strength = [200, 200];
      tuning.lengths.short.strength = 200;
    });
    const { last } = playSolution(retuned, retuned.trials.get('in-the-road')).trial;
    const game = open('in-the-road', {
      difficulty: 'brutal',
      seed: 'other',
      twists: [ruleset.twists.all[0].id],
    });
    game.solve();
    expect(game.fight().trial.last).toEqual(last);
  });

  test('earns a medal only with those below it', () => {
    // An empty board takes no damage, which is all that gold asks.
    expect(open('patience').fight().trial.last).toMatchObject({ medal: 0, figures: { leaks: 6, damage: 0 } });
  });

  test('leaves the board as it was for the next, and the best medal stands', () => {
    const game = open('mind-the-gap');
    game.solve();
    const { seats } = game.match.view(0);
    expect(game.fight().results.won).toBe(true);
    game.send({ type: 'retry' });
    expect(game.match.view(0).seats).toEqual(seats);

    game.send({ type: 'startOver' });
    expect(game.match.view(0).seats).toEqual(open('mind-the-gap').match.view(0).seats);
    expect(game.fight().trial).toMatchObject({ attempts: 2, last: { medal: 0 }, best: 3 });
    expect(game.match.summary()).toMatchObject({ outcome: 'won', trial: { id: 'mind-the-gap', medal: 3 } });
  });

  test('that is given up in mid-battle shows its result only if that is a better medal', () => {
    const game = open('in-the-road');
    const giveUp = () => (game.send(READY), game.send({ type: 'retry' }), game.finish().phase);
    expect(giveUp()).toBe('prep');
    game.solve();
    expect(giveUp()).toBe('results');
  });

  test('is restored from a save in each phase', () => {
    const game = open('short-cut');
    for (const next of [game.solve, () => game.send(READY), game.finish]) {
      next();
      const restored = expeditionMode.restore(ruleset, JSON.parse(JSON.stringify(game.match.state)));
      expect(hashState(restored.view(0))).toBe(hashState(game.match.view(0)));
    }
  });
});

test('a trial has no shop, and an Expedition no retry', () => {
  const { send } = open('in-the-road');
  expect([send({ type: 'sell', piece: 1 }), send({ type: 'reroll' })]).toEqual([
    { code: 'noShop' },
    { code: 'noShop' },
  ]);
  const run = open(undefined, { doctrine: ruleset.expedition.defaultDoctrine });
  expect(run.send({ type: 'startOver' })).toEqual({ code: 'wrongPhase' });
  run.send(READY);
  expect(run.send({ type: 'retry' })).toEqual({ code: 'wrongPhase' });
});

test('the content check names what is wrong with a trial', () => {
  const base = ruleset.trials.get('in-the-road');
  const trials = [
    { ...base, id: 'a', wave: [{ enemy: 'hound', count: 1, gate: 2 }] },
    {
      ...base,
      id: 'b',
      map: { ...base.map, rows: base.map.rows.map((row) => `${row.slice(0, 4)}#${row.slice(5)}`) },
    },
    { ...base, id: 'c', items: ['scope', 'scope'], arts: ['juggling'] },
  ];
  expect(problemsWith({ trials })).toEqual([
    'trials/test.json [2].arts[0]: "c" names "juggling", which is not among the arts',
    'trials/test.json [0].wave[0].gate: "a" has no gate 2: they count from 0',
    'trials/test.json [1].wave[0]: "b" gives "stalker" no way from its gate to the beacon',
    'trials/test.json [2].items: "c" has copies of "scope" that would merge',
  ]);
});
