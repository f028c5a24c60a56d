/** The built game in a process of its own, on a disk that really refuses its writes. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { openProfile } from '../../../electron/host/storage/profile.ts';
import { done, QUICK, tempFolder, visit } from '../host/support/hosts.ts';
import { copyCli } from '../support/builtCli.ts';

describe.skipIf(process.platform === 'win32')('the game in its own process', () => {
  let build;
  beforeAll(() => {
    build = mkdtempSync(join(tmpdir(), 'cli-'));
    copyCli(build);
  });
  afterAll(() => rmSync(build, { recursive: true }));

  /** `setUp` is a shell command, which the game inherits from. */
  async function play(dataDir, setUp) {
    const game = [
      process.execPath,
      join(build, 'node/cli.mjs'),
      '--no-open',
      '--json',
      '--data-dir',
      dataDir,
    ];
    const child = spawn('sh', ['-c', `${setUp} && exec "$@"`, 'sh', ...game]);
    onTestFinished(async () => {
      if (child.kill('SIGKILL')) await once(child, 'exit');
    });
    const [line] = await once(createInterface(child.stdout), 'line');
    return { child, ...JSON.parse(line) };
  }

  test('a write that the system cuts short is refused, twice, and 38 designs stay', async () => {
    const dataDir = tempFolder();
    const designsIn = (folder) => openProfile(folder, expect.unreachable).get('designs');
    const [entry] = await designsIn(join(import.meta.dirname, '../host/fixtures/version-1')).read();
    const designs = Array.from({ length: 38 }, (_, index) => ({ ...entry, id: `design-${index}` }));
    const file = designsIn(dataDir);
    await file.write(file.notation.format(designs));

    // In blocks of 512 or 1,024 bytes. A write across the limit is short, and only the next one fails.
    const { url, ownerUrl } = await play(dataDir, 'ulimit -f 4');
    const body = file.notation.format(designs.toReversed());
    const headers = { authorization: `Bearer ${ownerUrl.split('#owner=')[1]}` };
    for (let save = 0; save < 2; save++) {
      const answer = await fetch(`${url}api/documents/designs`, { method: 'PUT', headers, body });
      expect(await answer.json()).toEqual({ code: 'writeFailed', values: { cause: 'EFBIG' } });
    }
    expect(await designsIn(dataDir).read()).toEqual(designs);
    expect(readdirSync(dataDir).filter((name) => name.endsWith('.tmp'))).toEqual([]);
  });

  test('closing the terminal puts an unsaved run in the home folder', async () => {
    const [dataDir, home] = [tempFolder(), tempFolder()];
    const { child, ownerUrl } = await play(dataDir, `export HOME='${home}'`);
    writeFileSync(join(dataDir, 'runs'), 'a file where the folder should be');
    const player = await visit(ownerUrl);
    await done(player.ask('startSolo', { name: 'Ada', options: QUICK, bots: 0 }));
    child.stdout.destroy();
    child.stderr.destroy();
    child.kill('SIGHUP');
    expect(await once(child, 'exit')).toEqual([1, null]);
    const [copy] = readdirSync(home);
    expect(readFileSync(join(home, copy, 'runs', `${player.ticket.code}.json`), 'utf8')).toContain('Ada');
  });
});
