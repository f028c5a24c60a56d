/** Threads load a built file, so these tests run the built command line. */
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { copyCli } from '../support/builtCli.ts';
import { runBuilt, runHere } from '../support/runCli.ts';

const folder = mkdtempSync(join(tmpdir(), 'pool-'));

const run = (line, build?) => runBuilt(folder, line, { build });

beforeAll(() => void copyCli(folder));
afterAll(() => rmSync(folder, { recursive: true }));

test.each([
  ['simulate --seed 3 --matches 4 --bot idle', 'Seed 6'],
  ['balance cost weak --seeds 2 --uptake --json', '"runs":2'],
])('%s prints the same on three threads as on one', async (line, expected) => {
  const [serial, parallel] = [await runHere(folder, `${line} --jobs 1`), run(`${line} --jobs 3`)];
  expect(serial).toMatchObject({ status: 0, stderr: '', stdout: expect.stringContaining(expected) });
  expect(parallel).toMatchObject({ status: 0, stderr: '', stdout: serial.stdout });
});

test('a thread records the first match', async () => {
  const { matches } = JSON.parse(
    run('simulate --matches 2 --jobs 2 --bot idle --record run.json --json').stdout,
  );
  expect(JSON.parse((await runHere(folder, 'replay run.json --json')).stdout)).toMatchObject({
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
