/** The example pack is held to what the game's own content is. */
import { fileURLToPath } from 'node:url';
import { describe, expect, it } from 'vitest';
import { readPackAt } from '../../electron/host/storage/packFiles.ts';
import { playTrial } from '../../sim/bots/play.ts';
import { playSolution } from '../../sim/bots/trialSolution.ts';
import { advance } from '../../sim/expedition/advance.ts';
import { applyPacks } from '../../sim/packs/apply.ts';
import { ruleset as own } from '../support/ruleset.ts';
import { command, furnishedMatch } from './furnish.ts';
import { FORMATIONS, WAVES, neverUsed } from './stages.ts';

const pack = await readPackAt(fileURLToPath(new URL('../../content/packs/tide', import.meta.url)));
const { ruleset, warnings } = applyPacks(own, [pack]);
const machines = ruleset.units.all.filter(({ foundry }) => foundry === 'tide');
const exhibitOf = (ids) => ({ ruleset, units: ids.map((id) => ({ id, rank: 1, items: [] })) });

const keysOf = (lines) =>
  Object.entries(lines).flatMap(([key, line]) =>
    typeof line === 'string' ? [key] : keysOf(line).map((inner) => `${key}.${inner}`),
  );

it('loads with no warning, and only adds to the game', () => {
  expect(warnings).toEqual([]);
  expect(machines.map(({ tier }) => tier)).toEqual([1, 1, 2, 2, 3, 3, 4, 4, 5, 6]);
  const entries = ruleset.packs[0].changes.filter(({ kind }) => kind in own);
  expect(new Set(entries.map(({ change }) => change))).toEqual(new Set(['added']));
});

it.each(['roster', 'trials'])('has each line of %s.json in Chinese too', (name) => {
  expect(keysOf(pack.files[`text/zh-CN/${name}.json`])).toEqual(keysOf(pack.files[`text/en/${name}.json`]));
});

describe('in battle', () => {
  const light = {
    seconds: 30,
    gap: 1,
    health: 1500,
    attack: 0,
    enemies: 'shunter hound hound hound flitter',
  };
  const waves = [light, WAVES.rabble, WAVES.sponges, WAVES.slaughter, WAVES.kindling];

  it.each(machines)('$id uses its weapons, its skill and its trait', ({ id, parts, trait }) => {
    const tools = parts.map((part) => ruleset.parts.get(part)).filter((part) => !own.parts.find(part.id));
    const summons = ruleset.summons.all.filter((summon) => JSON.stringify(tools).includes(`"${summon.id}"`));
    const promised = [
      ...tools.map((tool) => tool.id),
      ...[trait, ...tools, ...summons].flatMap(({ effects }) => effects),
    ];
    expect(neverUsed(promised, exhibitOf([id, 'stoker', 'matchstick']), waves)).toEqual([]);
  });

  it.each(ruleset.bonds.get('tide').steps)('the bond works with $members members', ({ members, grants }) => {
    const fielded = machines.slice(0, members).map(({ id }) => id);
    const promised = grants.flatMap(({ effects }) => effects);
    expect(neverUsed(promised, exhibitOf(fielded), waves)).toEqual([]);
  });
});

it.each(machines.filter(({ trait }) => trait.runEffects.length > 0))(
  '$id gains its layers in a round with a merge',
  ({ id, trait }) => {
    const match = furnishedMatch(exhibitOf([id]), FORMATIONS.leading);
    const [seat] = match.seats;
    seat.credits = 99;
    for (let copies = 0; copies < 3; copies++) {
      seat.shop.wares[0] = { kind: 'unit', of: 'archerfish' };
      command(match, { type: 'buy', slot: 0 });
    }
    command(match, { type: 'ready', ready: true });
    command(match, { type: 'skipBattle' });
    while (match.phase === 'battle') advance(match);

    const fed = trait.runEffects.flatMap((effect) => effect.do.map(({ bond }) => bond));
    const grown = Object.keys(seat.layers).filter((bond) => seat.layers[bond] > 0);
    expect(new Set(grown)).toEqual(new Set(fed));
  },
);

it('has a trial whose solution earns gold, and the bot no medal', () => {
  expect(playSolution(ruleset, ruleset.trials.get('high-water')).trial.best).toBe(3);
  expect(playTrial(ruleset, 'high-water', 'standard').trial.best).toBe(0);
});
