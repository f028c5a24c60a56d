/** Guests who ask and do not read. */
import { once } from 'node:events';
import { existsSync, readdirSync, readlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readReplay } from '../../../sim/replay/reading.ts';
import { design } from '../../sim/workshop/designs.ts';
import { pause, until } from './support/client.ts';
import { coopRun, done, lobby, QUICK, soloRun, tempFolder, testHost } from './support/hosts.ts';

const webSocketOf = (client) => client.socket.io.engine.transport.ws;
const isAway = (leader) => leader.room.members.some(({ state }) => state === 'away');
const times = (count, make) => Promise.all(Array.from({ length: count }, make));

function dial(host) {
  const connection = connect(host.port, '127.0.0.1').on('error', () => {});
  onTestFinished(() => void connection.destroy());
  return connection;
}

test('a guest who does not take a replay is sent one piece, however often they ask', async () => {
  const [ada, bo] = await coopRun(await testHost());
  const pieces = [];
  bo.socket.on('replay', (...piece) => pieces.push(piece));
  const first = bo.ask('replay');
  expect(await times(40, () => bo.ask('replay'))).toEqual(Array(40).fill({ code: 'stillAnswering' }));
  await done(ada.send('reroll'));
  await until(() => pieces.length > 0);
  expect(pieces).toHaveLength(1);

  const [[, receivedFirst]] = pieces;
  bo.socket.on('replay', (_, received) => received());
  receivedFirst();
  await done(first);
  expect(readReplay(pieces.map(([text]) => text).join('')).ok).toBe(true);
});

test("a page's own requests for the replay take turns", async () => {
  const [, bo] = await coopRun(await testHost());
  for (const text of await times(3, () => bo.link.replay())) expect(readReplay(text).ok).toBe(true);
});

test('others are answered while 55 long replays are being sent, also in the middle of one', async () => {
  const host = await testHost();
  const other = await soloRun(host);
  const greedy = await soloRun(host, { ...QUICK, mode: 'skirmish', costCap: 1_000_000, unitCap: 28 });
  const gunner = { ...design('scamp', 'autogun', 'dry-cell', 'charger'), facing: 'east' };
  const units = Array.from({ length: 28 }, (_, at) => ({ ...gunner, tile: { x: at % 4, z: at >> 2 } }));
  for (let count = 0; count < 50; count++)
    await done(greedy.send('muster', { army: { name: `${count}`, units } }));

  const whole = [];
  const firstPiece = new Promise((resolve) =>
    greedy.socket.onAny((event) => event === 'replay' && resolve()),
  );
  for (let count = 0; count < 55; count++) void greedy.link.replay().then((text) => whole.push(text));
  await firstPiece;
  await done(other.ask('watch', { seat: 0 }));
  expect(whole).toEqual([]);
  await until(() => whole.length > 0);
  // The answer waits for the disk as well, but the result is shown at once.
  const shown = new Promise((resolve) => other.socket.once('state', () => resolve(whole.length)));
  await done(other.send('reroll'));
  expect(await shown).toBeLessThan(55);
  expect(readReplay(whole[0]).ok).toBe(true);
});

test('a guest who stops reading is dropped once the answers pile up, whatever the request', async () => {
  const [ada, bo] = await lobby(await testHost(), ['Bo']);
  for (let line = 0; line < 50; line++) await done(ada.ask('chat', { text: '𠮷'.repeat(280) }));
  webSocketOf(bo).pause();
  // Each is answered with all of the room's chat.
  await until(async () => {
    bo.socket.emit('request', { type: 'rejoin', ticket: bo.ticket });
    await pause(10);
    return isAway(ada);
  });
  await done(ada.ask('chat', { text: 'still here' }));
});

test("so is one who piles up the WebSocket's own pongs", async () => {
  const [ada, bo] = await lobby(await testHost(), ['Bo']);
  const webSocket = webSocketOf(bo);
  webSocket.pause();
  await until(() => {
    for (let ping = 0; ping < 2000; ping++) webSocket.ping('x'.repeat(125));
    return isAway(ada);
  });
  await done(ada.ask('chat', { text: 'still here' }));
});

test('a page that sends no receipts is asked for no more of them', async () => {
  const [, bo] = await lobby(await testHost(), ['Bo']);
  let asked = 0;
  bo.socket.off('state').on('state', (_, received) => (asked += Number(!!received)));
  for (let turn = 0; turn < 40; turn++) await done(bo.ask('lobbyReady', { ready: turn % 2 === 0 }));
  expect(asked).toBeGreaterThan(0);
  expect(asked).toBeLessThanOrEqual(4);
});

// Open files are counted in /proc.
test.runIf(existsSync('/proc/self/fd'))('HTTP requests cannot pile up, or leave files open', async () => {
  const staticDir = tempFolder();
  const file = join(staticDir, 'large.bin');
  writeFileSync(file, Buffer.alloc(20_000_000));
  const host = await testHost({ staticDir });
  const isOpen = () =>
    readdirSync('/proc/self/fd').some((fd) => {
      try {
        return readlinkSync(`/proc/self/fd/${fd}`) === file;
      } catch {
        return false;
      }
    });
  const request = 'GET /large.bin HTTP/1.1\r\nHost: localhost\r\n\r\n';

  const greedy = dial(host);
  greedy.write(request.repeat(300));
  await new Promise((resolve) => greedy.resume().on('close', resolve));
  expect(greedy.bytesRead).toBeLessThan(20_000_000);

  const fickle = dial(host);
  fickle.write(request.repeat(2));
  await once(fickle, 'readable');
  expect(isOpen()).toBe(true);
  fickle.destroy();
  await expect.poll(isOpen).toBe(false);
});
