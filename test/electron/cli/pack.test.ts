/** The built command line, with packs. */
import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { writeNewPack } from '../../../electron/cli/newPack.ts';
import { packCommand } from '../../../electron/cli/pack.ts';
import { withPacks } from '../../../electron/cli/withPacks.ts';
import { playExpedition } from '../../../sim/bots/play.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { MANIFEST } from '../../sim/packs/packs.ts';
import { lyingZip } from '../../sim/packs/zips.ts';
import { ruleset } from '../../support/ruleset.ts';
import { writeFiles } from '../host/support/files.ts';
import { done, soloRun, tempFolder, testHost, visit } from '../host/support/hosts.ts';
import { buildCli } from '../support/builtCli.ts';
import { replayCommand } from '../../../electron/cli/replay.ts';

const folder = mkdtempSync(join(tmpdir(), 'pack-'));
const at = (name) => join(folder, name);

function run(line, ...nodeOptions) {
  const options = { cwd: folder, encoding: 'utf8', timeout: 100_000 } as const;
  return spawnSync(process.execPath, [...nodeOptions, at('node/cli.mjs'), ...line.split(' ')], options);
}

/** In this process, where the sim is compiled already. */
async function printed(command, ...given) {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  await command(() => ruleset).parseAsync([...given, '--json'], { from: 'user' });
  return JSON.parse(log.mock.lastCall[0]);
}

beforeAll(() => buildCli(folder));
afterAll(() => rmSync(folder, { recursive: true }));

test('a new pack passes its check with no warning, and is never written over', async () => {
  await printed(packCommand, 'new', at('first'));
  expect(await printed(packCommand, 'check', at('first'))).toMatchObject({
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
  await printed(packCommand, 'zip', at('gone'), at('gone.zip'));
  const packed = await withPacks(ruleset, [at('gone')]);
  const line =
    'simulate --pack gone.zip --bot idle --length short --matches 2 --jobs 2 --record run.json --json';
  const [{ hash }] = JSON.parse(run(line).stdout).matches;
  const options = { seed: '1', players: 1, difficulty: 'normal', length: 'short', bot: 'idle' } as const;
  expect(hash).toBe(playExpedition(packed, options).hash);
  expect(hash).not.toBe(playExpedition(ruleset, options).hash);

  const before = await testHost({ ruleset: packed });
  const { room, view } = await soloRun(before);
  for (const name of ['gone', 'gone.zip']) rmSync(at(name), { recursive: true });
  expect(await printed(replayCommand, at('run.json'))).toMatchObject({ verified: true, hash });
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
  const { status, stderr } = run(`content --pack ${path}`, '--max-old-space-size=64');
  expect([status, stderr.split('\n')]).toEqual([1, [expect.stringContaining(`last-plateau: ${words}`), '']]);
});
