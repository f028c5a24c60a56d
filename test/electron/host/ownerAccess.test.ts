import { once } from 'node:events';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MODES } from '../../../sim/match/modes.ts';
import { ruleset } from '../../support/ruleset.ts';
import { asOwner } from './support/files.ts';
import { done, QUICK, tempFolder, testHost, visit } from './support/hosts.ts';

const tokenOf = (host) => host.ownerUrl.split('#owner=')[1];

async function statusWith(host, token) {
  const headers = { authorization: `Bearer ${token}` };
  return (await fetch(`${host.url}api/documents/designs`, { headers })).status;
}

async function restarted(host, options?) {
  await host.close();
  return testHost({ dataDir: host.dataDir, ...options });
}

test("the owner's address still works after two restarts, and the folder does not hold its token", async () => {
  const first = await testHost();
  const third = await restarted(await restarted(first));
  expect(third.url).toBe(first.url);
  expect(await statusWith(third, tokenOf(first))).toBe(204);
  await done((await visit(first.ownerUrl)).ask('startSolo', { name: 'Ada', options: QUICK, bots: 0 }));

  const file = readFileSync(join(first.dataDir, 'owner.json'), 'utf8');
  expect(file).not.toContain(tokenOf(first));
  expect(await statusWith(third, JSON.parse(file).data.tokenHashes[0])).toBe(403);
});

test('a tab from an earlier start takes neither the notices nor the run that wait for the new window', async () => {
  const first = await testHost();
  writeFileSync(join(first.dataDir, 'ladder.json'), 'damaged');
  const setup = { options: QUICK, seats: [{ kind: 'human', name: 'Ada' }] };
  const second = await restarted(first, { run: MODES.expedition.start(ruleset, setup).state });
  const opened = async (url) => {
    const tab = await visit(url);
    await asOwner(second, 'ladder');
    const saves = await tab.listSaves();
    return [tab.greeting.landIn === saves[0].id, tab.notices.map(({ code }) => code)];
  };
  expect(await opened(first.ownerUrl)).toEqual([false, ['setAsideDamaged']]);
  expect(await opened(first.ownerUrl)).toEqual([false, []]);
  expect(await opened(second.ownerUrl)).toEqual([true, ['setAsideDamaged']]);
  expect(await opened(second.ownerUrl)).toEqual([false, []]);
});

test("another folder's token is not the owner's", async () => {
  expect(await statusWith(await testHost(), tokenOf(await testHost()))).toBe(403);
});

test('a host whose last port is taken starts on another', async () => {
  const first = await testHost();
  await first.close();
  const other = createServer().listen(first.port, '127.0.0.1');
  onTestFinished(() => void other.close());
  await once(other, 'listening');
  const second = await restarted(first);
  expect(second.port).not.toBe(first.port);
  expect(await statusWith(second, tokenOf(first))).toBe(204);
});

test('a host that cannot use the file starts, and logs why', async () => {
  const dataDir = tempFolder();
  mkdirSync(join(dataDir, 'owner.json'));
  const host = await testHost({ dataDir });
  expect(await statusWith(host, tokenOf(host))).toBe(204);
  expect(host.logged.join()).toContain('owner.json');
});

test('a file of version 1 is read', async () => {
  const host = await testHost({
    dataDir: tempFolder(join(import.meta.dirname, 'fixtures/owner-1')),
    port: 0,
  });
  expect(await statusWith(host, 'an-old-token')).toBe(204);
});
