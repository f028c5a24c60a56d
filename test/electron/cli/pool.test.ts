/** Threads load a built file, so these tests run the built command line. */
import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { buildCli } from '../support/builtCli.ts';

const folder = mkdtempSync(join(tmpdir(), 'pool-'));

function run(line, build = 'node') {
  const options = { cwd: folder, encoding: 'utf8', timeout: 100_000 } as const;
  return spawnSync(process.execPath, [join(build, 'cli.mjs'), ...line.split(' ')], options);
}

beforeAll(() => buildCli(folder));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['simulate --seed 3 --matches 4 --bot idle', 'Seed 6'],
  ['balance weak --seeds 2 --uptake --json', '"runs":2'],
])('%s prints the same on three threads as on one', (line, expected) => {
  const [serial, parallel] = [1, 3].map((jobs) => run(`${line} --jobs ${jobs}`));
  expect(serial).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining(expected) });
  expect(parallel).toMatchObject({ status: 0, stderr: '', stdout: serial.stdout });
});

test('a thread records the first match', () => {
  const { matches } = JSON.parse(
    run('simulate --matches 2 --jobs 2 --bot idle --record run.json --json').stdout,
  );
  expect(JSON.parse(run('replay run.json --json').stdout)).toMatchObject({
    verified: true,
    hash: matches[0].hash,
  });
});

test('a mistake stops the threads', () => {
  const { status, stderr } = run(
    'simulate --matches 1000000 --jobs 2 --bot idle --record node/cli.mjs/run.json',
  );
  expect({ status, stderr }).toEqual({
    status: 1,
    stderr: expect.stringMatching(/^last-plateau: .*cli\.mjs.*\n$/),
  });
});

test('a thread that fails is reported in one line', () => {
  cpSync(join(folder, 'node'), join(folder, 'failing'), { recursive: true });
  writeFileSync(join(folder, 'failing/worker.mjs'), 'throw new Error("no luck")');
  expect(run('simulate --matches 3 --jobs 2', 'failing')).toMatchObject({
    status: 1,
    stderr: 'last-plateau: no luck\n',
  });
});
