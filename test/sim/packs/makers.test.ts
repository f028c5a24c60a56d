import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { builtInPack } from '../../../content/builtIn.ts';
import { gameText } from '../../../electron/cli/gameText.ts';
import { packSchemas } from '../../../sim/packs/jsonSchemas.ts';
import { playEntries } from '../../../sim/packs/playEntries.ts';
import { describeProblem } from '../../../sim/packs/problems.ts';
import { unusedLines } from '../../../sim/packs/unusedLines.ts';
import { ruleset } from '../../support/ruleset.ts';
import { applied, pack, recruit } from './packs.ts';

describe('the JSON Schemas', () => {
  const schemas = packSchemas();
  const accepts = (name, json) =>
    z.fromJSONSchema(schemas.find((each) => each.name === name).schema).safeParse(json).success;

  it.each([
    ['units', builtInPack['data/units/volt.json'], true],
    [
      'units',
      [
        { id: 'rivet', tier: 2, placedSummon: null },
        { id: 'spark', remove: true },
      ],
      true,
    ],
    ['units', [{ tier: 2 }], false],
    ['units', [{ id: 'rivet', teir: 2 }], false],
    ['units', [{ id: 'rivet', trait: { effects: [{ on: 'kill' }] } }], false],
    ['parts', [{ id: 'arc-coil', range: { max: 9 } }], true],
    ['parts', [{ id: 'arc-coil', voice: 'kazoo' }], false],
    ['expedition-tuning', { shop: { carry: 9 }, lengths: { short: { strength: 5 } } }, true],
    ['expedition-tuning', { shop: { carry: 'all' } }, false],
    ['pack', pack({}).files['pack.json'], true],
  ])('judge a file of %s as the game does (%#)', (name, json, isSound) => {
    expect(accepts(name, json)).toBe(isSound);
  });
});

it("plays each new entry, a part in the machine that has it, and fails a trial's weak solution", () => {
  const [trial] = ruleset.trials.all;
  const mine = pack({
    'data/parts.json': [{ ...ruleset.parts.get('shock-prod'), id: 'tin-prod' }],
    'data/units.json': [recruit({ parts: ['tin-prod', 'dry-cell', 'discharge', 'charger'] })],
    'data/trials.json': [{ ...trial, id: 'hopeless', growth: { health: 10_000, attack: 10_000 } }],
  });
  const [part, unit, hopeless] = playEntries(applied(mine).ruleset);
  expect(part).toMatchObject({ id: 'tin-prod', outcome: 'in units tin-soldier', isFault: false });
  expect(unit.outcome).toMatch(/3 machines dealt [1-9]/);
  expect(hopeless).toMatchObject({ outcome: expect.stringContaining('and not gold'), isFault: true });
});

it('finds the lines that the game would never show', () => {
  const mine = pack({
    'text/de/roster.json': { units: { rivet: { name: 'Niet' }, rivit: { name: 'Niet' } } },
    'text/de/ui.json': { lengths: { full: { note: '{{runden}} Runden', nmae: 'Voll' } } },
  });
  expect(unusedLines(mine, ruleset, gameText()).map(describeProblem)).toEqual([
    'mine/text/de/roster.json:7: units.rivit.name: there is no "rivit" among the units',
    'mine/text/de/ui.json:5: lengths.full.nmae: the game has no such line',
    'mine/text/de/ui.json:4: lengths.full.note: has {{runden}}, which the game does not fill in here',
  ]);
});
