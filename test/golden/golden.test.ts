/**
 * Pins what players observe of whole runs. A refactor leaves the pins alone. A change of rules, content or bots moves
 * them: run `npm run golden`, and say why in the commit.
 */
import { expect, it } from 'vitest';
import { playExpedition } from '../../sim/bots/play.ts';
import { viewOf } from '../../sim/expedition/view.ts';
import { ruleset } from '../support/ruleset.ts';
import { observe } from './observe.ts';

const RUNS = {
  solo: { seed: '1', players: 1, difficulty: 'normal', length: 'full', bot: 'standard' },
  'four-seats': {
    seed: '2',
    players: 4,
    difficulty: 'normal',
    length: 'short',
    bot: 'standard',
  },
  'three-at-random': { seed: '3', players: 3, difficulty: 'easy', length: 'short', bot: 'random' },
};

/** A line for each battle, so that a diff shows where a run first went another way. */
function pinsOf(options) {
  const battles = new Map();
  const { match } = playExpedition(ruleset, {
    ...options,
    onTick(played) {
      const { battle, battleId } = played;
      if (!battle?.over || battles.has(battleId)) return;
      const leaks = battle.fields.map((field) => field.leaks.length).join('+');
      battles.set(battleId, `${observe(viewOf(played, null))}; ${battle.tick} ticks, ${leaks} leaks`);
    },
  });
  return [...battles.values(), observe(viewOf(match, null)), ''].join('\n');
}

it.each(Object.entries(RUNS))(
  'the run "%s" and each of its battles go as they were pinned',
  async (name, options) => {
    await expect(pinsOf(options)).toMatchFileSnapshot(`pins/${name}.txt`);
  },
);
