import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openProfile } from '../../../electron/host/storage/profile.ts';
import { settingsIni } from '../../../electron/host/storage/settingsIni.ts';
import { DEFAULT_KEYS, rebound } from '../../../sim/settings/keyBindings.ts';
import { choicesSchema } from '../../../sim/settings/settings.ts';
import { tempFolder } from './support/hosts.ts';

const CLEAN = readFileSync(join(import.meta.dirname, 'fixtures/version-1/settings.ini'), 'utf8');
const SETTINGS = {
  name: 'Zoë',
  language: 'en',
  oneTapBuy: true,
  captions: false,
  debugOverlay: false,
  quality: 'high',
  fullscreen: false,
  camera: 'isometric',
  interfaceScale: 120,
  reducedMotion: true,
  palette: 'colour-blind',
  masterVolume: 70,
  musicVolume: 0,
  effectsVolume: 85,
  keys: { reroll: 'e', proceed: 'space', undo: 'ctrl+u' },
};

async function open(contents) {
  const folder = tempFolder();
  const notices = [];
  writeFileSync(join(folder, 'settings.ini'), contents);
  const file = openProfile(folder, (notice) => notices.push(notice)).get('settings');
  return { folder, file, notices, settings: await file.read() };
}

test('version 1 opens, and is written as it was read', async () => {
  const { file, settings, notices } = await open(CLEAN);
  expect({ settings, notices }).toEqual({ settings: SETTINGS, notices: [] });
  expect(file.notation.format(settings)).toBe(CLEAN);
});

test('close-ups can be switched off', async () => {
  const { settings, notices } = await open(`${CLEAN}closeUps = off\n`);
  expect({ settings, notices }).toEqual({ settings: { ...SETTINGS, closeUps: false }, notices: [] });
});

test('a gamepad’s buttons are read beside the keys of the same actions, and are written as they were read', async () => {
  const text = `${CLEAN}\n[gamepad]\npadAccept = b\npadBack = a\npadReroll = none\n`;
  const { file, settings, notices } = await open(text);
  expect(notices).toEqual([]);
  expect(settings).toEqual({ ...SETTINGS, buttons: { accept: 'b', back: 'a', reroll: 'none' } });
  expect(file.notation.format(settings)).toBe(text);
});

test('a button that is unknown or taken, or none for an essential action, has its default and is named', async () => {
  const lines = 'padAccept = none\npadSell = z\npadChat = Y\npadLure = RS\npadResetView = none\n';
  const { settings, notices } = await open(CLEAN + lines);
  expect(settings.buttons).toEqual({ chat: 'none', lure: 'rs', resetView: 'none' });
  expect(notices).toEqual([
    { code: 'badSetting', values: { key: 'padAccept', value: 'none' } },
    { code: 'badSetting', values: { key: 'padSell', value: 'z' } },
    { code: 'keyTaken', values: { key: 'padChat', value: 'y', rival: 'padProceed' } },
  ]);
});

test.each(Object.keys(choicesSchema.shape))('%s has a place in the file', (name) => {
  expect(settingsIni(() => {}).format({ [name]: 1 })).toContain(`\n${name} = 1\n`);
});

test.each([
  ['a byte-order mark and CRLF', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['comments', CLEAN.replaceAll('\n', ' ; mine\n# and more\n')],
  ['indents and spaces', CLEAN.replaceAll('\n', '  \n\t ').replaceAll(' = ', '=')],
  ['capitals', CLEAN.toUpperCase().replace('ZOË', 'Zoë').replace('= EN', '= en')],
  ['words apart', CLEAN.replace('oneTapBuy', 'one_tap_buy').replace('colour-blind', 'Colour blind')],
  ['yes and off', CLEAN.replaceAll('true', 'Yes').replaceAll('false', 'off')],
  ['quotes and percent signs', CLEAN.replace('Zoë', '"Zoë"').replace('120', '120 %')],
  ['a chord with spaces', CLEAN.replace('ctrl+u', 'Ctrl + U')],
  ['a heading of endless depth', `${CLEAN}[${'a.'.repeat(20_000)}]\n`],
  ['no sections and no version', CLEAN.replace(/^(\[|version).*$/gm, '')],
])('a file with %s reads as a clean one', async (_, text) => {
  const { settings, notices } = await open(text);
  expect({ settings, notices }).toEqual({ settings: SETTINGS, notices: [] });
});

test.each([
  ['interfaceScale', '500'],
  ['masterVolume', 'loud'],
  ['musicVolume', ''],
  ['camera', 'overhead'],
  ['reducedMotion', 'perhaps'],
  ['name', 'x'.repeat(33)],
])('%s = "%s" falls back alone, and is named once', async (key, value) => {
  const { file, settings, notices } = await open(
    CLEAN.replace(new RegExp(`^${key} = .*`, 'm'), `${key} = ${value}`),
  );
  await file.read();
  expect(settings).toEqual({ ...SETTINGS, [key]: undefined });
  expect(notices).toEqual([{ code: 'badSetting', values: { key, value } }]);
});

test('a misspelt key is named', async () => {
  const { settings, notices } = await open(`${CLEAN}volum = 3`);
  expect(settings).toEqual(SETTINGS);
  expect(notices).toMatchObject([{ code: 'unknownSetting', values: { key: 'volum' } }]);
});

test('a list is no value, and of many bad lines only the first ten are named', async () => {
  const { settings, notices } = await open(`name[] = Ada\n${Array.from('abcdefghijklmnop').join('\n')}`);
  expect([settings, notices.length, notices[0].code]).toEqual([{ keys: {} }, 10, 'badSetting']);
});

test('a key that is fixed or taken is not given away, but two may be swapped', async () => {
  const { settings, notices } = await open('sell = Escape\nbench = d\nreroll = f\nfreeze = r');
  expect({ ...DEFAULT_KEYS, ...settings.keys }).toEqual({ ...DEFAULT_KEYS, reroll: 'f', freeze: 'r' });
  expect(notices).toEqual([
    { code: 'badSetting', values: { key: 'sell', value: 'Escape' } },
    { code: 'keyTaken', values: { key: 'bench', value: 'd', rival: 'upgrade' } },
  ]);
});

test.each([
  ['setAsideDamaged', 'version = soon\ncaptions = on'],
  ['setAsideDamaged', CLEAN.padEnd(64_001)],
  ['setAsideDamaged', '\0\0\u0001 not settings at all'],
])('%s: the file is kept whole, and the next write does not touch it', async (code, text) => {
  const { folder, file, settings, notices } = await open(text);
  await file.write(file.notation.format(SETTINGS));
  expect(settings).toBeNull();
  expect(notices).toMatchObject([{ code, values: { file: 'settings.ini' } }]);
  expect(readdirSync(join(folder, 'set-aside'))).toHaveLength(1);
  expect(readFileSync(notices[0].values.keptAs, 'utf8')).toBe(text);
  expect(await file.read()).toEqual(SETTINGS);
});

async function rewritten(text, settings) {
  const { folder, file } = await open(text);
  await file.write(file.notation.format(settings));
  expect(await file.read()).toEqual(settings);
  return readFileSync(join(folder, 'settings.ini'), 'utf8');
}

test.each(['\n', '\r\n'])('a change keeps comments, spellings and unknown lines (%j)', async (end) => {
  const before = [
    '# Mine',
    '[Sound] ; quiet at night',
    '  Master_Volume=70 %   ; the neighbours',
    'musicVolume = 10 # was 60',
    'hologram = on',
    '',
    '; About the screen',
    '[display]',
    'camera = overhead ; wishful',
    'name = Ada ; me',
  ];
  const settings = { name: 'A;B', masterVolume: 70, musicVolume: 0, effectsVolume: 5, camera: 'isometric' };
  const text = await rewritten(before.join(end), { ...settings, keys: { reroll: 'e' } });
  expect(text.split(end)).toEqual([
    'version = 1',
    ...before.slice(0, 3),
    'musicVolume = 0 # was 60',
    'hologram = on',
    'effectsVolume = 5',
    ...before.slice(5, 8),
    '; camera = overhead ; wishful',
    'camera = isometric',
    '; me',
    'name = "A;B"',
    '',
    '[keys]',
    'reroll = e',
    '',
  ]);
});

test('any name takes the place of any other, and the comment beside it stays', () => {
  const notation = settingsIni(() => {});
  const names = fc.string({ unit: fc.constantFrom(...'\\;#="\'[]+a1é'.split('')), maxLength: 5 });
  fc.assert(
    fc.property(fc.array(names, { minLength: 1, maxLength: 3 }), (changes) => {
      let text = 'name = Ada ; mine\n';
      for (const name of changes) {
        text = notation.merge(text, notation.format({ name }));
        expect([notation.parse(text).data.name, text.includes('; mine')]).toEqual([name, true]);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('any name and any key come back as they were written', () => {
  const notation = settingsIni((notice) => expect.unreachable(notice.code));
  const awkward = fc.constantFrom(...'\\;#="\'[]+a1é中'.split(''));
  fc.assert(
    fc.property(fc.string({ unit: awkward, maxLength: 5 }), awkward, (name, key) => {
      const settings = { name, keys: rebound(DEFAULT_KEYS, 'sell', key === '=' ? '+' : key) };
      expect(notation.parse(notation.format(settings))).toEqual({ ok: true, data: settings });
    }),
    { seed: 1, numRuns: 500 },
  );
});
