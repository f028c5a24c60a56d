import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundle } from '../../build/bundle.js';
import { tempFolder } from '../electron/host/support/hosts.ts';
import { twoComputers } from './network.ts';

const build = mkdtempSync(join(tmpdir(), 'last-plateau-'));
beforeAll(() => bundle('node', build, { rolldownOptions: { input: { player: 'test/lan/player.ts' } } }));
afterAll(() => rmSync(build, { recursive: true }));

const startApp = (computer) => computer.run(join(build, 'node/player.mjs'), tempFolder());
const beyondLoopback = (computer) =>
  computer.listening().filter((address) => !address.startsWith('127.0.0.1:'));

async function playRound(host, guest) {
  expect(await host('start')).toBeNull();
  const [atHost, atGuest] = await Promise.all([host('playRound'), guest('playRound')]);
  expect(atGuest.frames).toBeGreaterThan(0);
  expect(atGuest.history).toMatchObject([{ round: 1, seats: [{}, {}] }]);
  expect(atGuest.history).toEqual(atHost.history);
}

test('a guest finds a room by mDNS and plays a round in it, and the list empties when it closes', async () => {
  const computers = twoComputers({ multicast: true });
  const [host, guest] = computers.map(startApp);
  const { code, links } = await host('openRoom');
  const origin = `http://${computers[0].address}:47800`;
  expect(links).toEqual([`${origin}/#room=${code}`]);
  expect(await guest('browse', 1, 30_000)).toMatchObject([{ origin, code, leader: 'Ada', compatible: true }]);

  expect(await guest('join', origin)).toBeNull();
  await playRound(host, guest);
  await guest('leave');
  await host('leave');
  expect(await guest('browse', 0, 30_000)).toEqual([]);
});

test('with multicast dropped the list stays empty, and a guest joins by address', async () => {
  const computers = twoComputers({ multicast: false });
  const [host, guest] = computers.map(startApp);
  await host('openRoom');
  expect(await guest('browse', 1, 4000)).toEqual([]);
  expect(await guest('join', computers[0].address)).toBeNull();
  await playRound(host, guest);
});

test('nothing listens beyond loopback in a solo run, or after a room has closed', async () => {
  const [computer] = twoComputers({ multicast: true });
  const app = startApp(computer);
  expect(await app('startSolo')).toBeNull();
  expect(beyondLoopback(computer)).toEqual([]);

  await app('openRoom');
  await expect
    .poll(() =>
      beyondLoopback(computer)
        .map((address) => address.split(':').at(-1))
        .sort(),
    )
    .toEqual(['47800', '5353']);
  await app('leave');
  await expect.poll(() => beyondLoopback(computer), { timeout: 10_000 }).toEqual([]);
});
