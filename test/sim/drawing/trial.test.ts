import { describe, expect, test } from 'vitest';
import { unitOfPiece } from '../../../sim/battle/view/inspect.ts';
import { prepOfSolution } from '../../../sim/bots/trialPrep.ts';
import { drawingOfTrial } from '../../../sim/drawing/starts.ts';
import { drawnTrialOf, solutionOf, trialIdOf, trialOf } from '../../../sim/drawing/trial.ts';
import { expeditionMode } from '../../../sim/match/expedition.ts';
import { earnedBy } from '../../../sim/record/earned.ts';
import { ruleset } from '../../support/ruleset.ts';
import { BEATEN } from './drawings.ts';

function open(drawing) {
  const drawn = drawnTrialOf(ruleset, drawing);
  const match = expeditionMode.start(ruleset, {
    options: { mode: 'expedition', difficulty: 'normal', length: 'full', seed: '', drawn },
    seats: [{ name: 'Ada', kind: 'human' }],
  });
  const send = (command) => expect(match.apply({ type: 'command', seat: 0, command })).toBeNull();
  const fight = (atTick = () => undefined) => {
    send({ type: 'ready', ready: true });
    for (; match.battle; match.advance()) atTick(match.battle.state);
    const { trial, seats } = match.view(0);
    return { ...trial.last, solution: solutionOf(trial, seats[0]) };
  };
  return { match, send, fight };
}

describe('a drawing becomes a trial', () => {
  test('by its winning placement, which earns exactly gold', () => {
    const game = open({ ...BEATEN, solution: null });
    game.send({ type: 'deploy', piece: 1, tile: { x: 5, z: 2 } });
    const { figures, solution } = game.fight();
    expect(trialOf(ruleset, { ...BEATEN, solution }).medals).toEqual([
      { measure: 'leaks', most: 1 },
      { measure: 'leaks', most: 0 },
      { measure: 'seconds', most: figures.seconds },
    ]);
  });

  test('with its summons and orders, whose battle is played again blow for blow', () => {
    const summoner = ruleset.units.all.find(({ placedSummon }) => placedSummon).id;
    const machines = [...BEATEN.machines, { unit: summoner, rank: 1 }];
    const drawing = { ...BEATEN, machines, arts: ['barrage'], gold: 'damage', solution: null };
    const game = open(drawing);
    game.send({ type: 'deploy', piece: 1, tile: { x: 5, z: 2 } });
    game.send({ type: 'deploy', piece: 2, tile: { x: 3, z: 2 } });
    game.send({ type: 'deploy', piece: 3, tile: { x: 7, z: 2 }, facing: 'north' });
    const { figures, solution } = game.fight((battle) => {
      if (battle.tick === 47)
        game.send({
          type: 'orderArt',
          art: 'barrage',
          unit: unitOfPiece(battle, 0, 3).unit,
          at: { x: 9, z: 2 },
        });
    });
    expect(solution.posts[1].summon).toEqual({ tile: { x: 7, z: 2 }, facing: 'north' });
    expect(solution.orders).toMatchObject([{ machine: 1, bySummon: true, art: 'barrage' }]);
    expect(trialOf(ruleset, { ...drawing, solution }).medals[2].most).toBe(figures.damage);
    game.send({ type: 'retry' });
    expect(game.fight().solution.orders).toEqual([]);
  });

  test('with its items, refits and earthworks', () => {
    const fitted = ruleset.trials.all.filter(
      ({ items, parts, earthworks }) => [items, parts, earthworks].flat().length,
    );
    expect(fitted.length).toBeGreaterThan(1);
    for (const trial of fitted) {
      const game = open(drawingOfTrial(ruleset, trial));
      prepOfSolution(trial).forEach(game.send);
      const { trial: view, seats } = game.match.view(0);
      const { posts, earthworks } = solutionOf(view, seats[0]);
      expect(posts.filter(Boolean)).toEqual(trial.solution.posts.filter(Boolean));
      expect(new Set(earthworks)).toEqual(new Set(trial.solution.earthworks));
    }
  });
});

test('an edit leaves it a trial for as long as its solution still wins', () => {
  const withRow = (z, row) => ({ ...BEATEN, map: { ...BEATEN.map, rows: BEATEN.map.rows.with(z, row) } });
  expect(trialOf(ruleset, withRow(0, '##########'))).not.toBeNull();
  expect(trialOf(ruleset, withRow(2, '.....o....'))).toBeNull();
  expect(trialOf(ruleset, { ...BEATEN, growth: { health: 10_000, attack: 10_000 } })).toBeNull();
});

test('its id follows from the puzzle, and not from its words', () => {
  expect(trialIdOf({ ...BEATEN, name: 'Other', hint: 'None' })).toBe(trialIdOf(BEATEN));
  expect(trialIdOf({ ...BEATEN, seconds: 61 })).not.toBe(trialIdOf(BEATEN));
});

test('a medal is earned only once it has been made a trial', () => {
  const medalsOf = (drawing) => {
    const game = open(drawing);
    prepOfSolution(BEATEN).forEach(game.send);
    expect(game.fight().medal).toBe(3);
    return earnedBy(game.match.state, game.match.state.seats[0], {}).trials;
  };
  expect(medalsOf({ ...BEATEN, solution: null })).toEqual([]);
  expect(medalsOf(BEATEN)).toEqual([{ id: trialIdOf(BEATEN), medal: 3 }]);
});

test('a drawn trial is restored in mid-battle, and not if its ruleset cannot play it', () => {
  const game = open(BEATEN);
  prepOfSolution(BEATEN).forEach(game.send);
  game.send({ type: 'ready', ready: true });
  for (let tick = 0; tick < 40; tick++) game.match.advance();
  const saved = JSON.parse(JSON.stringify(game.match.state));
  expect(expeditionMode.restore(ruleset, structuredClone(saved)).view(0)).toEqual(game.match.view(0));
  saved.trial.drawn.machines[0].unit = 'nobody';
  expect(() => expeditionMode.restore(ruleset, saved)).toThrow(/trial\.drawn/);
});
