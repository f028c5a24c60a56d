import { mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { openLog } from '../../../electron/shell/log.ts';
import { until } from './support/client.ts';
import { asOwner, blockFile, filesOf } from './support/files.ts';
import { done, soloRun, tempFolder, testHost, visit } from './support/hosts.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures/version-1');
const REPLAY = readFileSync(join(import.meta.dirname, '../../sim/replay/fixtures/version-1.json'), 'utf8');

function folderWithReplay(name) {
  const dataDir = tempFolder(FIXTURES);
  mkdirSync(join(dataDir, 'replays'));
  writeFileSync(join(dataDir, 'replays', name), REPLAY);
  return dataDir;
}

const listed = async (host, name) => (await asOwner(host, name)).json();
const asNewer = (text) => text.replace(/(version"?\s*[:=]\s*)\d+/, (_, key) => `${key}99`);

test("a newer game's folder is shown as such, and no file of it is moved or written over", async () => {
  const dataDir = folderWithReplay('a.replay.json');
  const originals = filesOf(dataDir);
  const bodies = { 'replays/a.replay.json': REPLAY };
  const source = await testHost({ dataDir: tempFolder(FIXTURES) });
  for (const name of ['settings', 'tickets', 'ladder', 'designs', 'armies'])
    bodies[name] = await (await asOwner(source, name)).text();
  const newer = {};
  for (const [file, text] of Object.entries(originals)) {
    newer[file] = asNewer(text);
    if (!file.endsWith('.journal')) newer[`${file}.previous`] = text;
  }
  for (const [file, text] of Object.entries(newer)) writeFileSync(join(dataDir, file), text);

  const host = await testHost({ dataDir });
  for (const [name, body] of Object.entries(bodies))
    for (const init of [{}, { method: 'PUT', body }])
      expect(await (await asOwner(host, name, init)).json()).toMatchObject({ code: 'documentNewer' });
  expect((await asOwner(host, 'replays/a.replay.json', { method: 'DELETE' })).ok).toBe(false);
  const player = await visit(host.ownerUrl);
  expect(await player.ask('deleteSave', { code: 'BCDF' })).toEqual({ code: 'saveUnreadable' });
  expect(await listed(host, 'storage/newer')).toEqual([
    { format: 'run', file: 'BCDF' },
    { format: 'replay', file: 'a.replay.json' },
  ]);
  expect(player.notices.map(({ code }) => code)).toEqual(Array(7).fill('needsNewerGame'));
  await host.close();
  expect(filesOf(dataDir)).toMatchObject(newer);
  expect(readdirSync(dataDir, { recursive: true }).join()).not.toContain('set-aside');
});

test('a newer previous copy is not written over either', async () => {
  const dataDir = tempFolder(FIXTURES);
  const body = filesOf(dataDir)['ladder.json'];
  writeFileSync(join(dataDir, 'ladder.json.previous'), asNewer(body));
  const host = await testHost({ dataDir });
  const put = async () => (await asOwner(host, 'ladder', { method: 'PUT', body })).status;
  expect([await put(), await put()]).toEqual([204, 204]);
  expect(filesOf(dataDir)['ladder.json.previous']).toBe(asNewer(body));
});

test('a replay of which only the previous copy is left is listed, opens and can be deleted', async () => {
  const dataDir = folderWithReplay('a.replay.json.previous');
  const host = await testHost({ dataDir });
  expect(await listed(host, 'replays/')).toMatchObject([{ file: 'a.replay.json' }]);
  const { startedAt, tape } = JSON.parse(REPLAY).data;
  const { data } = await listed(host, 'replays/a.replay.json');
  expect([data.startedAt, data.tape.lines]).toEqual([startedAt, tape.lines]);
  await asOwner(host, 'replays/a.replay.json', { method: 'DELETE' });
  expect(readdirSync(join(dataDir, 'replays'))).toEqual([]);
});

test('one replay that cannot be read is named, and the others are listed', async () => {
  const dataDir = folderWithReplay('a.replay.json');
  mkdirSync(join(dataDir, 'replays/b.replay.json'));
  const host = await testHost({ dataDir });
  expect(await listed(host, 'replays/')).toHaveLength(1);
  const { notices } = await visit(host.ownerUrl);
  expect(await until(() => notices[0])).toEqual({
    code: 'fileUnreadable',
    values: { file: 'b.replay.json', cause: 'EISDIR' },
  });
});

test("stray temporary files are cleared at the start, and other people's files are not", async () => {
  const dataDir = folderWithReplay('a.replay.json');
  const strays = ['designs.json.812.tmp', 'runs/BCDF.json.2841750396', 'replays/a.replay.json.77.tmp'];
  const others = ['notes.txt.1.tmp', 'designs.json.bak'];
  for (const file of [...strays, ...others]) writeFileSync(join(dataDir, file), '{"format":"last-pl');
  writeFileSync(join(dataDir, 'armies.json.1'), '["a whole copy"]');
  await testHost({ dataDir });
  const files = filesOf(dataDir);
  expect([...strays, ...others].filter((file) => file in files)).toEqual(others);
  expect(Object.values(files)).toContain('["a whole copy"]');
});

test('a delete that fails gives its cause, and the run is still offered', async () => {
  const dataDir = folderWithReplay('a.replay.json');
  const host = await testHost({ dataDir });
  const refusal = { code: 'deleteFailed', values: { cause: 'EISDIR' } };
  for (const file of ['replays/a.replay.json.previous', 'runs/BCDF.json.previous'])
    mkdirSync(join(dataDir, file));
  expect(await (await asOwner(host, 'replays/a.replay.json', { method: 'DELETE' })).json()).toEqual(refusal);
  const player = await visit(host.ownerUrl);
  expect(await player.ask('deleteSave', { code: 'BCDF' })).toEqual(refusal);
  expect([await player.listSaves(), player.notices]).toMatchObject([[{ id: 'BCDF' }], []]);
});

test('a run that is abandoned and cannot be removed says so', async () => {
  const host = await testHost();
  const player = await soloRun(host);
  blockFile(join(host.dataDir, `runs/${player.room.code}.json`));
  await done(player.ask('quit'));
  expect(await until(() => player.notices[0])).toEqual({ code: 'deleteFailed', values: { cause: 'EISDIR' } });
});

test.skipIf(process.platform === 'win32')(
  'a claim on the folder that fails is told to the player',
  async () => {
    const dataDir = tempFolder();
    vi.stubEnv('TMPDIR', join(dataDir, 'missing'));
    const starting = testHost({ dataDir }).finally(vi.unstubAllEnvs);
    const { notices } = await visit((await starting).ownerUrl);
    expect(await until(() => notices[0])).toMatchObject({ code: 'claimFailed' });
  },
);

test('a log that throws stops nothing', async () => {
  const dataDir = tempFolder(FIXTURES);
  renameSync(join(dataDir, 'runs/BCDF.journal'), join(dataDir, 'runs/BCDF.json'));
  const log = vi.fn(() => expect.unreachable());
  await soloRun(await testHost({ dataDir, log }));
  expect(log).toHaveBeenCalled();
});

test("the app's log goes on in the same file when the last one cannot be moved", () => {
  const dataDir = tempFolder();
  writeFileSync(join(dataDir, 'last-plateau.log'), 'before\n');
  mkdirSync(join(dataDir, 'last-plateau.previous.log'));
  const { file, write } = openLog(dataDir);
  write('after');
  expect(readFileSync(file, 'utf8')).toMatch(/^before\n.* after\n$/);
});
