/** The built command line, with packs. */
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { writeNewPack } from '../../../electron/cli/newPack.ts';
import { withPacks } from '../../../electron/cli/withPacks.ts';
import { playExpedition } from '../../../sim/bots/play.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { MANIFEST } from '../../sim/packs/packs.ts';
import { lyingZip } from '../../sim/packs/zips.ts';
import { ruleset } from '../../support/ruleset.ts';
import { writeFiles } from '../host/support/files.ts';
import { done, soloRun, tempFolder, testHost, visit } from '../host/support/hosts.ts';
import { copyCli } from '../support/builtCli.ts';
import { runBuilt, runHere } from '../support/runCli.ts';

const folder = mkdtempSync(join(tmpdir(), 'pack-'));
const at = (name) => join(folder, name);

async function printed(line) {
  const { status, stdout } = await runHere(folder, `${line} --json`);
  expect(status).toBe(0);
  return JSON.parse(stdout);
}

beforeAll(() => void copyCli(folder));
afterAll(() => rmSync(folder, { recursive: true }));

test('a new pack passes its check with no warning, and is never written over', async () => {
  await printed('pack new first');
  expect(await printed('pack check first')).toMatchObject({
    warnings: [],
    played: [
      { id: 'first-scout', isFault: false },
      { id: 'short', isFault: false },
    ],
  });
  const [{ url }] = JSON.parse(readFileSync(at('first/.vscode/settings.json'), 'utf8'))['json.schemas'];
  expect(JSON.parse(readFileSync(at(`first/${url}`), 'utf8')).properties.format.const).toBe(
    'last-plateau/pack',
  );
  await expect(writeNewPack(ruleset, at('first'))).rejects.toThrow('is not empty');
});

test('workers play by a zipped pack, and a replay and a saved run outlive it', async () => {
  await writeNewPack(ruleset, at('gone'));
  await printed('pack zip gone gone.zip');
  const packed = await withPacks(ruleset, [at('gone')]);
  const line =
    'simulate --pack gone.zip --bot idle --length short --matches 2 --jobs 2 --record run.json --json';
  const [{ hash }] = JSON.parse(runBuilt(folder, line).stdout).matches;
  const options = { seed: '1', players: 1, difficulty: 'normal', length: 'short', bot: 'idle' } as const;
  expect(hash).toBe(playExpedition(packed, options).hash);
  expect(hash).not.toBe(playExpedition(ruleset, options).hash);

  const before = await testHost({ ruleset: packed });
  const { room, view } = await soloRun(before);
  for (const name of ['gone', 'gone.zip']) rmSync(at(name), { recursive: true });
  expect(await printed('replay run.json')).toMatchObject({ verified: true, hash });
  const after = await testHost({ dataDir: tempFolder(before.dataDir) });
  const player = await visit(after.ownerUrl);
  await done(player.ask('continue', { code: room.code }));
  expect([after.matches[0].ruleset.packs, player.view]).toEqual([packed.packs, view]);
});

test.each([
  ['bomb.zip', () => ({ 'bomb.zip': lyingZip(20, 10) }), 'bomb.zip/data/maps.json: is damaged'],
  [
    'dense',
    () => ({
      'dense/pack.json': MANIFEST,
      'dense/data/units.json': `[{ "id": "rivet", "trait": { "effects": [${'{},'.repeat(LIMITS.packValues - 99)}] } }]`,
    }),
    'dense/data/units.json:1: [0].trait.effects',
  ],
])('%s is refused in one line within 64 MB of heap', (path, filesOf, words) => {
  writeFiles(folder, filesOf());
  const { status, stderr } = runBuilt(folder, `content --pack ${path}`, {
    flags: ['--max-old-space-size=64'],
  });
  expect([status, stderr.split('\n')]).toEqual([1, [expect.stringContaining(`last-plateau: ${words}`), '']]);
});
