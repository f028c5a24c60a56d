import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { strToU8 } from 'fflate';
import { describe, expect, it } from 'vitest';
import { readPackAt } from '../../../electron/host/storage/packFiles.ts';
import { describeProblem } from '../../../sim/packs/problems.ts';
import { readPack } from '../../../sim/packs/read.ts';
import { readPackZip, writePackZip } from '../../../sim/packs/zip.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { writeFiles } from '../../electron/host/support/files.ts';
import { tempFolder } from '../../electron/host/support/hosts.ts';
import { applied, bytesOf, MANIFEST, refusalOf } from './packs.ts';
import { CLEAN, lyingZip, zipOf } from './zips.ts';

const read = (texts) => readPack('mine', bytesOf({ ...CLEAN, ...texts }));
const clean = read({});
const essenceOf = ({ hash, files, warnings }) => ({ hash, files, warnings });
const under = (prefix, texts) =>
  Object.fromEntries(Object.entries(texts).map(([path, text]) => [prefix + path, text]));

describe('a pack loads as a clean one does', () => {
  it('with a byte-order mark, CRLF, comments, trailing commas, fields in any order and a link to its schema', () => {
    const untidy = read({
      'pack.json': `\uFEFF// Mine\r\n${MANIFEST.replace('{', '{ "$schema": "x",')}\r\n`,
      'data/units.json': '\uFEFF[\r\n  /* stronger */ { "tier": 2, "id": "rivet", }, // "x\r\n]',
    });
    expect(essenceOf(untidy)).toEqual(essenceOf(clean));
    expect(read({ 'data/units.json': '[{"id":"rivet","tier":3}]' }).hash).not.toBe(clean.hash);
  });

  it.each([
    ['the game', writePackZip(clean)],
    [
      'Finder',
      zipOf({
        'Mon pack é/': '',
        ...under('Mon pack é/', { ...CLEAN, '.DS_Store': '\0', 'data/.DS_Store': '\0', 'Icon\r': '' }),
        ...under('__MACOSX/Mon pack é/', { '._pack.json': '\0', 'data/._units.json': '\0' }),
      }),
    ],
    [
      'Explorer',
      zipOf(under('a/mine/', { ...CLEAN, 'data/Thumbs.db': '\0', 'desktop.ini': '', 'notes.txt': 'hi' })),
    ],
    [
      'PowerShell',
      zipOf(
        Object.fromEntries(
          Object.entries(CLEAN).map(([path, text]) => [`mine/${path}`.replaceAll('/', '\\'), text]),
        ),
      ),
    ],
  ])('when %s has zipped it', (_by, zip) => {
    expect(essenceOf(readPackZip('mine.zip', zip))).toEqual(essenceOf(clean));
  });

  it('from a folder, and from a zip on the disk', async () => {
    const folder = tempFolder();
    writeFiles(folder, { ...under('mine/', { ...CLEAN, '.git/x.json': '!' }), 'mine.zip': zipOf(CLEAN) });
    for (const name of ['mine', 'mine.zip'])
      expect(essenceOf(await readPackAt(join(folder, name)))).toEqual(essenceOf(clean));
  });
});

it('a pack of version 1 of the format opens', async () => {
  const pack = await readPackAt(
    fileURLToPath(new URL('../../electron/host/fixtures/pack-1', import.meta.url)),
  );
  const { ruleset, warnings } = applied(pack);
  expect([pack.manifest.name, warnings]).toEqual(['Version One', []]);
  expect([ruleset.units.get('tin-scout').tier, ruleset.units.get('rivet').tier]).toEqual([1, 2]);
  expect([ruleset.expedition.shop.carry, ruleset.twists.find('fog')]).toEqual([9, undefined]);
});

it('warns of what it does not read', () => {
  const { warnings } = read({
    'pack.json': MANIFEST.replace('"name"', '"need": [], "name"'),
    'units.json': '[]',
    'sounds/boom.wav': '',
  });
  expect(warnings.map(describeProblem)).toEqual([
    expect.stringMatching(/^mine\/sounds\/boom.wav: is not read: sounds are recipes/),
    expect.stringMatching(/^mine\/units.json: is not read/),
    expect.stringMatching(/^mine\/pack.json:1: data.need: is not read/),
  ]);
});

it.each([
  ['data/units.json', '[\r\n{ "id": "rivet"\r\n"tier": 2 }]', ':3: [0].id: not valid JSON (comma expected)'],
  ['data/units.json', '', ':1: not valid JSON (value expected)'],
  ['data/units.json', '[]\n[]', ':2: not valid JSON (end of file expected)'],
  ['data/units.json', '[{ "tier": 1,\n"tier": 2 }]', ':2: [0].tier: is given twice'],
  ['data/units.json', '[{ "tier": 1e999 }]', ':1: [0].tier: is too large a number'],
  ['data/units.json', '[{ "__proto__": { "tier": 1 } }]', ':1: [0].__proto__: is a reserved word'],
  ['data/units.json', '[{ "id": "constructor" }]', ':1: [0].id: "constructor" is a reserved word'],
  ['data/units.json', '[\0]\0', ': is not UTF-8 text'],
  ['data/units.json', '['.repeat(100_000), `:1: nests deeper than the limit of ${LIMITS.packNesting}`],
  [
    'data/units.json',
    `[${'0,'.repeat(LIMITS.packValues)}]`,
    `:1: a pack may hold at most ${LIMITS.packValues}`,
  ],
  ['data/unit.json', '[]', ': is not a file that the game knows: data/ holds'],
  ['Data/units.json', '[]', ': is not a file that the game knows'],
  ['data/maps.json.txt', '[]', ': is not a file that the game knows'],
  ['text/english/roster.json', '{}', ': is not a file that the game knows: text/ holds'],
  ['pack.json', MANIFEST.replace('1', '2'), ':1: version: is newer than this game'],
  ['pack.json', MANIFEST.replace('/pack', '/army'), ':1: format: write "last-plateau/pack"'],
  ['pack.json', MANIFEST.replace(', "name": "Mine"', ''), ':1: data.name: is missing'],
  ['../up.json', '{}', ': leads out of the pack'],
  ['/etc/x.json', '{}', ': is an absolute path'],
])('refuses a broken %s (%#)', (file, text, words) => {
  expect(refusalOf(() => read({ [file]: text }))).toContain(`mine/${file}${words}`);
});

const many = Object.fromEntries(Array.from({ length: LIMITS.packFiles }, (_, index) => [`${index}.txt`, '']));

it.each([
  ['mine.zip: is not a zip', () => strToU8(MANIFEST)],
  ['mine.zip: is damaged or cut short', () => zipOf(CLEAN).subarray(0, -30)],
  ['mine.zip: is not a pack: it has no pack.json', () => zipOf({ 'data/units.json': '[]' })],
  ['mine.zip: holds more than one pack', () => zipOf({ ...under('a/', CLEAN), ...under('b/', CLEAN) })],
  ['mine.zip: is larger than the limit of 4 MB', () => new Uint8Array(LIMITS.packBytes + 1)],
  ['mine.zip: holds more than the limit of 1000 files', () => zipOf({ ...CLEAN, ...many })],
  ['mine.zip: its JSON is larger than the limit of 1 MB', () => lyingZip(0, 2e6)],
  ['data/maps.json: is damaged', () => lyingZip(2, 10)],
  ['data/../../x.txt: leads out', () => zipOf({ ...CLEAN, 'data\\..\\..\\x.txt': '' })],
  ['C:/x.json: is an absolute path', () => zipOf({ ...CLEAN, 'C:\\x.json': '' })],
  ['data/units.json: is in the zip twice', () => zipOf({ ...CLEAN, 'data\\units.json': '[]' })],
  [
    'icons.json: is a link',
    () => zipOf(CLEAN, { 'icons.json': [strToU8('../x'), { os: 3, attrs: 0o120777 << 16 }] }),
  ],
])('refuses a zip with "%s"', (words, make) => {
  expect(refusalOf(() => readPackZip('mine.zip', make()))).toContain(words);
});

it('refuses a folder with a link to a file or a folder outside it, or with too much in it', async () => {
  const folder = tempFolder();
  const names = ['file', 'folder', 'large'];
  writeFiles(
    folder,
    Object.assign({ 'outside/a.json': '{}' }, ...names.map((name) => under(`${name}/`, CLEAN))),
  );
  mkdirSync(join(folder, 'file/shapes'));
  symlinkSync(join(folder, 'outside/a.json'), join(folder, 'file/shapes/a.json'));
  symlinkSync(join(folder, 'outside'), join(folder, 'folder/shapes'));
  writeFileSync(join(folder, 'large/icons.json'), ' '.repeat(LIMITS.packUnpackedBytes));
  const refusals = [...names, 'none'].map((name) =>
    readPackAt(join(folder, name), name).catch(({ message }) => message),
  );
  expect(await Promise.all(refusals)).toEqual([
    expect.stringContaining('file/shapes/a.json: is a link'),
    expect.stringContaining('folder/shapes: is a link'),
    'large: its JSON is larger than the limit of 1 MB',
    'none: no such file or directory',
  ]);
});
