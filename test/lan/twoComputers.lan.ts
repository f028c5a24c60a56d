import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundle } from '../../build/bundle.js';
import { tempFolder } from '../electron/host/support/hosts.ts';
import { streamsIn, webSocketMessages } from './capture.ts';
import { twoComputers } from './network.ts';

const build = mkdtempSync(join(tmpdir(), 'last-plateau-'));
beforeAll(() => bundle('node', build, { rolldownOptions: { input: { player: 'test/lan/player.ts' } } }));
afterAll(() => rmSync(build, { recursive: true }));

const startApp = (computer) => computer.run(join(build, 'node/player.mjs'), tempFolder());
const startDedicated = (computer) => computer.run(join(build, 'node/player.mjs'), tempFolder(), 'dedicated');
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
  await expect.poll(() => beyondLoopback(computer)).toEqual([]);
});

test('a room is found where the default route and multicast lead to another adapter, which the QR code then shows', async () => {
  const computers = twoComputers({ multicast: true });
  for (const computer of computers) {
    computer.addAdapter('unplugged', '169.254.3.4/16');
    computer.addAdapter('other', '10.9.0.2/24');
    computer.ip('route add default via 10.9.0.1');
  }
  const [host, guest] = computers.map(startApp);
  const { code, links } = await host('openRoom');
  expect(links.map((link) => new URL(link).hostname)).toEqual(['10.9.0.2', computers[0].address]);
  expect(await guest('browse', 1, 30_000)).toMatchObject([
    { origin: `http://${computers[0].address}:47800`, code },
  ]);
});

test('a search that cannot be sent is logged, once', async () => {
  const [computer] = twoComputers({ multicast: true });
  const app = startApp(computer);
  await app('browse', 0, 0);
  computer.ip('address flush dev cable');
  await expect.poll(() => app('logged')).not.toEqual([]);
  await app('browse', 1, 3500);
  expect(await app('logged')).toEqual([expect.stringContaining(`found at ${computer.address} (E`)]);
});

test("a peer from another network is refused by a player's game, and served by a dedicated host", async () => {
  const [computer, far] = twoComputers({ multicast: false });
  far.ip('address flush dev cable');
  far.ip('address add 198.51.100.7/24 dev cable');
  for (const each of [computer, far]) each.ip('route add default dev cable');
  const stranger = startApp(far);
  const page = `http://${computer.address}:47800/api/rooms`;
  const game = startApp(computer);
  await game('openRoom');
  expect(await stranger('join', computer.address)).toEqual({
    code: 'outsideNetwork',
    values: { address: '198.51.100.7' },
  });
  expect(await stranger('get', page)).toEqual({ status: 403, text: expect.stringContaining('198.51.100.7') });
  await game('leave');
  await expect.poll(() => beyondLoopback(computer)).toEqual([]);

  await startDedicated(computer)('openRoom');
  expect(await stranger('join', computer.address)).toBeNull();
  expect(await stranger('get', page)).toMatchObject({ status: 200 });
});

test('one address gets half of the sockets at most', async () => {
  const computers = twoComputers({ multicast: false });
  const [host, guest] = computers.map(startApp);
  await host('openRoom');
  expect(await guest('connectMany', computers[0].address, 300)).toBe(256);
});

test('one who listens on the cable reads no ticket, passcode or chat', async () => {
  const computers = twoComputers({ multicast: true });
  const captured = await computers[0].capture();
  const [host, guest] = computers.map(startApp);
  const { code } = await host('openRoom');
  await host('setPasscode', 'open sesame');
  expect(await guest('join', computers[0].address, 'open sesame')).toBeNull();
  // Enough to listen to, however few frames a slow computer sends.
  for (let line = 0; line < 20; line++) await guest('chat', 'from the guest');
  await host('chat', 'from the host');
  await Promise.all([host('hear', 'from the guest'), guest('hear', 'from the host')]);
  expect(await guest('rejoin')).toBe(code);
  await playRound(host, guest);
  await guest('get', `http://${computers[0].address}:47800/healthz?the-end`);
  await expect.poll(() => captured().includes('the-end')).toBe(true);

  const streams = streamsIn(captured());
  const messages = streams.flatMap(webSocketMessages);
  const heard = Buffer.concat([captured(), ...streams, ...messages]).toString('latin1');
  // What is sent in the clear is found, in both directions. The handshake is there only once it is unmasked.
  expect(messages.length).toBeGreaterThan(50);
  expect(heard).toContain('0{"sid":');
  expect(heard).toContain('40{"version":');
  const { token } = await guest('ticket');
  for (const secret of [token, 'open sesame', 'from the guest', 'from the host', '"request"', '"state"'])
    expect(heard.includes(secret), secret).toBe(false);
});
