import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { VERSION, versionMismatch } from '../../../sim/protocol/version.ts';
import { Client, until } from './support/client.ts';
import { done, lobby, testHost, visit } from './support/hosts.ts';
import { relayTo } from './support/relay.ts';

const FIRST_PROTOCOL = { ...VERSION, game: '0.0.9', protocol: 1 };

function refusalOfUnsealed(url, auth) {
  const socket = io(url, { transports: ['websocket'], forceNew: true, auth });
  onTestFinished(() => void socket.close());
  return new Promise((resolve) => socket.on('connect_error', ({ data }) => resolve(data)));
}

async function unsealedHost() {
  const http = createServer();
  const server = new Server(http);
  onTestFinished(() => server.close());
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return { server, url: `http://127.0.0.1:${http.address().port}` };
}

test('nothing that a host says can be read on the way, and each connection has its own key', async () => {
  const [ada] = await lobby(await testHost());
  await done(ada.lead('passcode', { passcode: 'open sesame' }));
  await done(ada.ask('chat', { text: 'hello there' }));
  const relay = await relayTo(ada.room.links[0]);
  const bo = await visit(relay.url);
  await done(bo.ask('join', { name: 'Bo', passcode: 'open sesame' }));
  const keys = [];
  bo.socket.io.on('reconnect_attempt', () =>
    queueMicrotask(() =>
      bo.socket.io.engine.on('packetCreate', ({ data }) => keys.push(...(/"key":"\w+"/.exec(data) ?? []))),
    ),
  );
  for (const count of [1, 2]) {
    relay.cut();
    await until(() => keys.length === count && bo.isUp);
  }

  expect(new Set(keys).size).toBe(2);
  expect(relay.heard).toContain('"pingInterval"');
  for (const secret of [bo.ticket.token, 'open sesame', 'hello there', 'greeting'])
    expect(relay.heard.includes(secret), secret).toBe(false);
});

test.each([
  ['altered', (data) => data.map((byte) => byte ^ 1)],
  ['repeated', (_, earlier) => earlier],
  ['in the clear', () => '2["request",{"type":"chat","text":"two"}]'],
])('a message that is %s closes the connection, and is not acted on', async (_, forge) => {
  const [ada, bo] = await lobby(await testHost(), ['Bo']);
  let earlier;
  bo.socket.io.engine.on('packetCreate', (packet) => {
    if (packet.type !== 'message') return;
    if (earlier) packet.data = forge(packet.data, earlier);
    earlier ??= packet.data;
  });
  await done(bo.ask('chat', { text: 'one' }));
  expect(await bo.ask('chat', { text: 'two' })).toEqual({ code: 'offline' });
  await done(ada.ask('chat', { text: 'three' }));
  expect(ada.chat.flatMap(({ text }) => text ?? [])).toEqual(['one', 'three']);
});

test.each([undefined, 7, 'abc', '00'.repeat(32)])('a handshake with the key %s is refused', async (key) => {
  const host = await testHost();
  expect(await refusalOfUnsealed(host.url, { version: VERSION, key })).toEqual({
    code: 'badRequest',
    values: { field: 'key' },
  });
  expect(host.logged).toEqual([]);
});

test('a game of the first protocol is told both versions, as a guest and as a host', async () => {
  expect(await refusalOfUnsealed((await testHost()).url, { version: FIRST_PROTOCOL })).toEqual({
    code: 'otherVersion',
    values: {
      host: expect.stringContaining(`(${VERSION.protocol}/`),
      guest: expect.stringContaining('0.0.9 (1/'),
    },
  });

  const { server, url } = await unsealedHost();
  server.use(({ handshake }, next) =>
    next(Object.assign(new Error(), { data: versionMismatch(FIRST_PROTOCOL, handshake.auth.version) })),
  );
  expect((await visit(url)).refusal).toEqual(versionMismatch(FIRST_PROTOCOL, VERSION));
});

test('a page gives no ticket to a host that lets it in without a key', async () => {
  const { server, url } = await unsealedHost();
  const heard = [];
  const left = new Promise((resolve) =>
    server.on('connection', (socket) =>
      socket.onAny((...message) => heard.push(message)).on('disconnect', resolve),
    ),
  );
  const page = new Client(url, { ticket: { code: 'BCDF', token: 'secret' } });
  onTestFinished(() => page.close());
  await left;
  expect(heard).toEqual([]);
});
