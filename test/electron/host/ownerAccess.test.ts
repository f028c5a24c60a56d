import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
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
