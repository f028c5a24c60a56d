import { describe, expect, it } from 'vitest';
import { DIFFICULTIES, NAMED_STEPS } from '../../../content/schema/terms.ts';
import { objectionToOptions, optionsSchema } from '../../../sim/api/options.ts';
import { dailyOptions } from '../../../sim/challenge/daily.ts';
import { scoreOf } from '../../../sim/challenge/score.ts';
import { atStep, openSteps, STEPS } from '../../../sim/challenge/steps.ts';
import { growthOf } from '../../../sim/expedition/fights/growth.ts';
import { ruleset } from '../../support/ruleset.ts';
import { grunt, open, table, tuning } from '../expedition/table.ts';

const OPTIONS = { mode: 'expedition', difficulty: 'normal', length: 'full', timers: false, seed: '' };

describe('the ladder', () => {
  it('has its named steps open, and a win opens the step above', () => {
    expect(openSteps([])).toEqual([1, 4, 7, 10]);
    expect(openSteps([1])).toEqual([1, 2, 4, 7, 10]);
    expect(openSteps([4])).toEqual([1, 2, 3, 4, 5, 7, 10]);
    expect(openSteps([12])).toEqual(STEPS);
  });

  it('puts a difficulty on its own step, and a step under the name at or below it', () => {
    for (const difficulty of DIFFICULTIES)
      expect(open({ difficulty }).view().step).toBe(NAMED_STEPS[difficulty]);
    expect(open({ step: 9 }).view()).toMatchObject({ step: 9, difficulty: 'hard' });
  });

  it('adds one cruel twist with each step above normal, and keeps those below', () => {
    const inForce = STEPS.map((step) => open(atStep(step)).seat.twists ?? []);
    expect(inForce.map((twists) => new Set(twists).size)).toEqual([0, 0, 0, 0, 1, 2, 3, 4, 5, 6, 7, 8]);
    for (const twists of inForce) expect(inForce.at(-1).slice(0, twists.length)).toEqual(twists);
    for (const id of inForce.at(-1)) expect(ruleset.twists.get(id).temper).toBe('cruel');
  });

  it('never has a weaker Rust on a higher step', () => {
    const health = STEPS.map((step) =>
      growthOf(ruleset, table({ ...atStep(step), round: 13 }).match)
        .filter(({ stat }) => stat === 'health')
        .reduce((sum, { percent }) => sum + percent, 0),
    );
    expect(health).toEqual(health.toSorted((a, b) => a - b));
    expect(new Set(health.slice(0, NAMED_STEPS.normal)).size).toBe(NAMED_STEPS.normal);
  });

  it('counts a twist once, however it is asked for', () => {
    const [own] = ruleset.challenge.stepTwists;
    expect(open({ step: 5, twists: [own, 'fog', 'fog'] }).seat.twists).toEqual([own, 'fog']);
  });

  it.each([
    { step: 0 },
    { step: 13 },
    { twists: ['fog', 'sappers', 'stampede', 'regrowth'] },
    { daily: '2027-02-29' },
  ])('refuses the options %j', (options) =>
    expect(optionsSchema.safeParse({ ...OPTIONS, ...options }).success).toBe(false),
  );

  it('refuses a twist that the ruleset lacks', () => {
    expect(objectionToOptions(ruleset, { ...OPTIONS, twists: ['rain'] }).values.field).toBe('options.twists');
  });
});

describe('the daily', () => {
  function offeredBy(options) {
    const game = open({ daily: '2027-03-01', ...options });
    game.readyAll();
    const { seed, step, length, twists, briefing, draft } = game.view();
    return { seed, step, length, twists, briefing, doctrines: draft.choices };
  }

  it('is fixed by its date, whatever else is asked for', () => {
    const asked = {
      seed: 'mine',
      step: 1,
      length: 'full',
      twists: ['fog'],
      doctrine: tuning.defaultDoctrine,
    };
    expect(offeredBy(asked)).toEqual(offeredBy({}));
    expect(offeredBy({ daily: '2027-03-02' }).doctrines).not.toEqual(offeredBy({}).doctrines);
  });

  it('is the same run for a team', () => {
    const { doctrines: _, ...alone } = offeredBy({});
    expect(offeredBy({ seats: 'hhb' })).toMatchObject(alone);
  });

  it('has three twists of both tempers each day, and a year of days has them all', () => {
    const days = Array.from({ length: 365 }, (_, day) =>
      new Date(Date.UTC(2027, 0, 1 + day)).toISOString().slice(0, 10),
    );
    const drawn = days.map((date) => dailyOptions(ruleset, date).twists);
    for (const twists of drawn) {
      expect(new Set(twists).size).toBe(3);
      expect(new Set(twists.map((id) => ruleset.twists.get(id).temper)).size).toBe(2);
    }
    expect(new Set(drawn.flat()).size).toBe(ruleset.twists.all.length);
  });
});

describe('the score', () => {
  const { points, steps } = ruleset.challenge.score;

  function afterCleanWave(options) {
    const game = table(options);
    for (const { index } of game.match.seats) game.at(index).arm();
    game.send(grunt, 5);
    game.fight();
    return game;
  }
  const base = points.rounds + 5 * points.kills + points.cleanWaves;

  it('lists what was done, and is the same from the match and from a view', () => {
    const game = afterCleanWave();
    expect(scoreOf(ruleset, game.view())).toEqual(scoreOf(ruleset, game.match));
    expect(scoreOf(ruleset, game.view())).toEqual({
      total: base,
      lines: [
        { kind: 'rounds', count: 1, points: points.rounds },
        { kind: 'kills', count: 5, points: 5 * points.kills },
        { kind: 'cleanWaves', count: 1, points: points.cleanWaves },
      ],
    });
  });

  it('gives a team what one player would get for the same', () => {
    expect(scoreOf(ruleset, afterCleanWave({ seats: 'hh' }).match).total).toBe(base);
  });

  it('is raised by the step, and then moved by the chosen twists', () => {
    const run = { ...afterCleanWave().match, step: 7, twists: ['sappers'] };
    const forStep = Math.trunc((base * steps[6]) / 100);
    const forTwist = Math.trunc(((base + forStep) * ruleset.twists.get('sappers').score) / 100);
    expect(forTwist).toBeLessThan(0);
    expect(scoreOf(ruleset, run).total).toBe(base + forStep + forTwist);
  });

  it('gives nothing for the round that ends the run', () => {
    const game = table();
    game.seat.life = 1;
    game.fight();
    expect(game.view().phase).toBe('results');
    expect(scoreOf(ruleset, game.match)).toEqual({ total: 0, lines: [] });
  });

  it('loses nothing to a lost hidden core, and gains by a won one', () => {
    const { match } = afterCleanWave();
    const [wave] = match.history;
    const fought = (round, kind, life) => ({
      round,
      kind,
      seats: [{ ...wave.seats[0], life, machines: [] }],
    });
    const totalOf = (core, ...more) =>
      scoreOf(ruleset, {
        ...match,
        history: [wave, fought(2, 'assault', 15), ...more],
        results: { won: true, core },
      }).total;
    expect(totalOf('closed')).toBe(base + points.rounds + points.victory + 50 * points.life);
    expect(totalOf('lost', fought(3, 'core', 0))).toBe(totalOf('closed'));
    expect(totalOf('won', fought(3, 'core', 4))).toBe(totalOf('closed') + points.core);
  });
});
