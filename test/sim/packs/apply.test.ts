import { describe, expect, it } from 'vitest';
import { soundsIn } from '../../../content/sounds.ts';
import { objectionToOptions } from '../../../sim/api/options.ts';
import { playExpedition } from '../../../sim/bots/play.ts';
import { viewOf } from '../../../sim/expedition/view.ts';
import { expeditionSchemaOf } from '../../../sim/match/schema/expedition.ts';
import { referencesOf } from '../../../sim/match/schema/references.ts';
import { applyPacks } from '../../../sim/packs/apply.ts';
import { withNeeds } from '../../../sim/packs/needs.ts';
import { describeProblem } from '../../../sim/packs/problems.ts';
import { readPack } from '../../../sim/packs/read.ts';
import { packRuleset, unpackRuleset } from '../../../sim/stored/packedRuleset.ts';
import { editedRuleset, ruleset as own } from '../../support/ruleset.ts';
import { applied, bytesOf, MANIFEST, pack, recruit, refusalOf } from './packs.ts';

const linesOf = ({ presentation }, language, namespace) =>
  [...presentation.text, ...presentation.interfaceText].find(
    (file) => file.language === language && file.namespace === namespace,
  ).lines;

describe('two packs', () => {
  const first = pack(
    {
      'data/units/new.json': [recruit(), { id: 'rivet', tier: 2 }],
      'data/parts.json': [{ id: 'arc-coil', range: { max: 9 }, buildUp: null }],
      'data/expedition-tuning.json': { shop: { rerollCost: 7, carry: 9 }, teamwork: { reserves: null } },
      'text/zh-CN/roster.json': { units: { 'tin-soldier': { name: '锡兵' } } },
      'text/de/settings.json': { languageName: 'Deutsch' },
      'icons.json': { bonds: { volt: 'dot' }, paths: { dot: 'M0 0h9v9z' } },
      'shapes/mine.json': { scamp: { scale: 2 } },
      'sounds/weapons.json': { arc: { shot: { peak: 0.2, layers: [{ wave: 'sine', decay: 1 }] } } },
    },
    'first',
  );
  const second = pack(
    {
      'data/units.json': [{ id: 'tin-soldier', tier: 3 }],
      'data/expedition-tuning.json': { shop: { rerollCost: 8 } },
    },
    'second',
    ['first'],
  );
  const { ruleset, warnings } = applied(first, second);

  it('add a new id after all that are there', () => {
    expect(ruleset.units.all.map(({ id }) => id)).toEqual([
      ...own.units.all.map(({ id }) => id),
      'tin-soldier',
    ]);
  });

  it('change only the fields that they give, and drop one that is null', () => {
    const { buildUp, ...coil } = own.parts.get('arc-coil');
    expect(buildUp).toBeDefined();
    expect(ruleset.parts.get('arc-coil')).toEqual({ ...coil, range: { ...coil.range, max: 9 } });
    expect(ruleset.units.get('rivet')).toEqual({ ...own.units.get('rivet'), tier: 2 });
    expect(ruleset.presentation.shapes.get('scamp')).toEqual({
      ...own.presentation.shapes.get('scamp'),
      scale: 2,
    });
    expect(ruleset.expedition.teamwork.reserves).toBeNull();
  });

  it('apply in order', () => {
    expect(ruleset.units.get('tin-soldier').tier).toBe(3);
    expect(ruleset.expedition.shop).toEqual({ ...own.expedition.shop, rerollCost: 8, carry: 9 });
  });

  it('bring a language, icons and sounds', () => {
    expect(linesOf(ruleset, 'de', 'settings')).toEqual({ languageName: 'Deutsch' });
    expect(ruleset.presentation.icons.bonds).toEqual({ ...own.presentation.icons.bonds, volt: 'dot' });
    expect(ruleset.presentation.iconPaths).toEqual({ dot: 'M0 0h9v9z' });
    expect(soundsIn(ruleset.source.files).weapons.arc.shot.peak).toBe(0.2);
  });

  it('get stand-ins for missing words, from another language if it has them', () => {
    expect(linesOf(ruleset, 'en', 'roster').units['tin-soldier']).toEqual({
      name: '锡兵',
      trait: 'Tin Soldier',
      flavour: '',
    });
    expect(warnings.map(describeProblem)).toContainEqual(
      expect.stringMatching(
        /^second\/data\/units.json:2: \[0\]: "tin-soldier" has no name, flavour, trait in/,
      ),
    );
  });

  it('are listed in the ruleset with what each does, and a guest gets the list', () => {
    expect(ruleset.packs.map(({ id, hash }) => [id, hash])).toEqual([
      ['first', first.hash],
      ['second', second.hash],
    ]);
    expect(ruleset.packs[0].changes).toEqual(
      expect.arrayContaining([
        { kind: 'units', id: 'tin-soldier', change: 'added', fields: [] },
        { kind: 'parts', id: 'arc-coil', change: 'changed', fields: ['range.max', 'buildUp'] },
        { kind: 'text', id: 'de', change: 'added', fields: [] },
        { kind: 'text', id: 'zh-CN', change: 'changed', fields: [] },
      ]),
    );
    expect(ruleset.packs[1].changes).toEqual([
      { kind: 'tuning', id: 'expedition-tuning', change: 'changed', fields: ['shop.rerollCost'] },
      { kind: 'units', id: 'tin-soldier', change: 'changed', fields: ['tier'] },
    ]);
    expect(unpackRuleset(packRuleset(ruleset)).data.packs).toEqual(ruleset.packs);
  });

  it('leave the game its own ruleset', () => {
    expect(applyPacks(own, []).ruleset).toBe(own);
    expect([own.packs, own.units.find('tin-soldier')]).toEqual([[], undefined]);
  });

  it('are put in the order that they need', () => {
    expect(withNeeds(['second', 'first'], [second, first])).toEqual([first, second]);
    expect(refusalOf(() => withNeeds(['second'], [second]))).toMatch(/needs "first", which is not installed/);
    expect(refusalOf(() => withNeeds(['a'], [pack({}, 'a', ['b']), pack({}, 'b', ['a'])]))).toMatch(
      /in turn/,
    );
    expect(refusalOf(() => applied(second, first))).toMatch(
      /^second\/pack.json:\d+: data.needs\[0\]: .* before/,
    );
    expect(refusalOf(() => applied(first, first))).toMatch(/also the id of an earlier pack/);
  });
});

it('takes an entry out of play with whatever needs it', () => {
  const { ruleset, warnings } = applied(pack({ 'data/bonds.json': [{ id: 'volt', remove: true }] }));
  expect(ruleset.bonds.find('volt')).toBeUndefined();
  expect(ruleset.units.all.filter(({ foundry }) => foundry === 'volt')).toEqual([]);
  expect(ruleset.units.find('rivet')).toBeDefined();
  expect(describeProblem(warnings[0])).toMatch(
    /^mine\/data\/bonds.json:2: \[0\]: also takes out .*units "spark"/,
  );
  expect(ruleset.packs[0].changes).toContainEqual({
    kind: 'units',
    id: 'spark',
    change: 'removed',
    fields: [],
  });
});

it('only warns of a copy, of what no run reaches, and of a missing shape or mount', () => {
  const { ruleset, warnings } = applied(
    pack({
      'data/units.json': [{ ...own.units.get('rivet'), id: 'twin' }],
      'data/parts.json': [{ id: 'trinket', kind: 'augment', weight: 1 }],
      'shapes/mine.json': { 'scamp/twin': { solids: ['body 0 0 0 4x4x4'] } },
    }),
  );
  const said = warnings.map(describeProblem).join('\n');
  expect(said).toMatch(/units.json:3: \[0\].id: "twin" differs from "rivet" only in numbers/);
  expect(said).toMatch(/parts.json:3: \[0\].id: "trinket" is not open to players/);
  expect(said).toMatch(/parts.json:2: \[0\]: "trinket" has no shape/);
  expect(said).toMatch(/mine.json:2: .* has no mounts/);
  expect(ruleset.presentation.shapes.get('scamp/twin').mounts).toHaveLength(1);
});

it.each([
  ['data/units.json', '[\n{ "id": "rivet",\n"tier": 9 }]', /^:3: \[0\].tier: Too big/],
  ['data/units.json', '[\n{ "id": "rivet",\n"teir": 2 }]', /^:3: \[0\].teir: Unrecognized key/],
  ['data/units.json', '[{ "id": "rivet" },\n{ "id": "new" }]', /^:2: \[1\].chassis: is missing/],
  ['data/units.json', '[{ "id": "rivet",\n"parts": [\n"nothing"] }]', /^:3: \[0\].parts\[0\]: .*"nothing"/],
  ['data/units.json', '[{ "id": "rivet" },\n{ "id": "rivet" }]', /^:2: \[1\]: "rivet" is already in/],
  ['data/units.json', '[\n{ "id": "rivit", "remove": true }]', /^:2: \[0\].id: there is no "rivit"/],
  ['data/units.json', '[\n{ "tier": 1 }]', /^:2: \[0\].id: is missing/],
  ['data/units.json', '{ "id": "rivet" }', /^:1: must be a list/],
  [
    'data/parts.json',
    '[\n{ "id": "dry-cell", "weight": 999 }]',
    /^:2: \[0\]: in the game's data\/units.*weight/,
  ],
  ['data/doctrines.json', '[\n{ "id": "steady-hand", "remove": true }]', /^:2: \[0\]: .*defaultDoctrine/],
  [
    'data/expedition-tuning.json',
    '{ "shop": {\n"rerollCost": "2" } }',
    /^:2: shop.rerollCost: .*expected number/,
  ],
  ['shapes/a.json', '{ "a-b": { "solids": [\n"body 0 0"] } }', /^:2: \["a-b"\].solids\[0\]: write "paint/],
  ['shapes/colours.json', '{ "liveries": { "volt": {\n"body": "red" } } }', /^:2: liveries.volt.body: /],
  ['text/en/roster.json', '{ "units": { "rivet": {\n"name": 3 } } }', /^:2: units.rivet.name: /],
  ['text/en/roster.json', '{\n"a": "$t(a)$t(a)" }', /^:2: a: may not hold/],
  ['icons.json', '{ "paths": {\n"a": "<script>" } }', /^:2: paths.a: write the "d"/],
  ['sounds/interface.json', '{ "tap": {\n"url": "a.wav" } }', /^:1: tap.peak: is missing/],
])('names the line and the field of a mistake in %s: %s', (file, text, place) => {
  const refusal = refusalOf(() =>
    applied(readPack('mine', bytesOf({ 'pack.json': MANIFEST, [file]: text }))),
  );
  expect(refusal.replace(`mine/${file}`, '')).toMatch(place);
});

it('blames the pack that wrote the field, and not the last that changed the entry', () => {
  const wrong = pack({ 'data/units.json': [{ id: 'rivet', tier: 0 }] }, 'wrong');
  const right = pack({ 'data/units.json': [{ id: 'rivet', roles: ['medic'] }] }, 'right');
  expect(refusalOf(() => applied(wrong, right))).toMatch(/^wrong\/data\/units.json:4: \[0\].tier/);
});

it('refuses to take so much out of play that no run could be drawn', () => {
  const removed = own.bosses.all.map(({ id }) => ({ id, remove: true }));
  expect(refusalOf(() => applied(pack({ 'data/bosses.json': removed })))).toMatch(
    /^mine\/data\/bosses.json:\d+: \[\d\]: the game needs a boss/,
  );
});

it('adds a whole plan, which is played, saved and restored', () => {
  const rounds = [1, 2, 14].map((stage) => ({ stage, income: 9 }));
  const dash = { ...own.expedition.lengths.short, rounds, acts: [3] };
  const { ruleset, warnings } = applied(pack({ 'data/expedition-tuning.json': { lengths: { dash } } }));
  expect(ruleset.packs[0].changes).toEqual([{ kind: 'plans', id: 'dash', change: 'added', fields: [] }]);
  expect(linesOf(ruleset, 'en', 'campaign').plans.dash.name).toBe('Dash');
  expect(warnings.map(describeProblem)).toContainEqual(expect.stringMatching(/"dash" has no name, note/));

  const options = { mode: 'expedition', seed: '1', difficulty: 'easy', length: 'dash', timers: false };
  expect(objectionToOptions(ruleset, options)).toBeNull();
  expect(objectionToOptions(own, options).values).toEqual({ field: 'options.length' });
  const { match } = playExpedition(ruleset, { ...options, players: 1, bot: 'idle', untilRound: 3 });
  expect(viewOf(match, 0)).toMatchObject({ round: 3, rounds: 3, coming: 'assault' });
  const isRestoredBy = (rules) =>
    expeditionSchemaOf(referencesOf(rules, 1)).safeParse(JSON.parse(JSON.stringify(match))).success;
  expect([isRestoredBy(ruleset), isRestoredBy(own)]).toEqual([true, false]);
});

it('stops effects that would give without end', () => {
  const copies = Array(12).fill({ act: 'copy' });
  const runEffects = [
    { on: 'prepStart', do: [{ act: 'recruit' }, ...copies.slice(1)] },
    { on: 'merge', do: [{ act: 'recruit' }, ...copies.slice(1)] },
    { on: 'always', do: [{ act: 'perk', perk: 'shopSlots', amount: 50 }] },
  ];
  const ruleset = editedRuleset((files) => (files['data/doctrines.json'][0].runEffects = runEffects));
  const options = { seed: '1', difficulty: 'easy', length: 'short', doctrine: ruleset.doctrines.all[0].id };
  const [seat] = playExpedition(ruleset, { ...options, players: 1, bot: 'idle', untilRound: 1 }).match.seats;
  expect(seat.pieces.length).toBeGreaterThan(50);
  expect(seat.pieces.length).toBeLessThan(170);
  expect(seat.shop.wares.filter((ware) => ware?.kind === 'unit')).toHaveLength(12);
});
