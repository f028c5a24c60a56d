import { once } from 'node:events';
import { get } from 'node:http';
import { text } from 'node:stream/consumers';
import { io } from 'socket.io-client';
import { expect, onTestFinished, test } from 'vitest';
import { allowHostOption } from '../../../electron/cli/options.ts';
import { KEY_BYTES, sealAsPage } from '../../../sim/protocol/sealing.ts';
import { VERSION } from '../../../sim/protocol/version.ts';
import { lobby, testHost } from './support/hosts.ts';

/** Both go to the host on loopback, whatever their headers say. */
async function ask(url, headers) {
  const [response] = await once(get(new URL('/api/rooms', url), { headers }), 'response');
  return { status: response.statusCode, text: await text(response) };
}

function connect(url, extraHeaders) {
  const auth = (send) =>
    send({ version: VERSION, key: sealAsPage(socket.io.engine, new Uint8Array(KEY_BYTES).fill(7)) });
  const socket = io(new URL(url).origin, { transports: ['websocket'], forceNew: true, extraHeaders, auth });
  onTestFinished(() => void socket.close());
  return new Promise((resolve) =>
    socket.on('greeting', () => resolve('in')).on('connect_error', ({ data }) => resolve(data ?? 'out')),
  );
}

const openRoom = async (options?) => (await lobby(await testHost(options)))[0].room.links[0];

test("a page of some web site is refused, and the host's own page and a friend's app are not", async () => {
  const url = await openRoom();
  const host = '192.168.1.20:47800';
  for (const origin of [`http://${host}`, 'http://127.0.0.1:5123', 'http://localhost:5173', 'http://[::1]:9'])
    expect(await connect(url, { host, origin }), origin).toBe('in');
  expect(await connect(url, { host })).toBe('in');

  const sites = [
    'https://example.org',
    'http://127.0.0.1.example.org',
    'http://192.168.1.20:80',
    'null',
    '[',
  ];
  for (const origin of sites) {
    expect(await connect(url, { host, origin }), origin).toBe('out');
    expect(await ask(url, { host, origin })).toMatchObject({ status: 403 });
  }
});

test('every spelling of an address in the manual joins', async () => {
  const url = await openRoom();
  for (const host of [
    '192.168.1.20',
    'attic-pc:47800',
    'Attic.local:47801',
    'attic.local.',
    '[fd00::5]:47801',
  ]) {
    const headers = { host, origin: `http://${host}` };
    expect([await connect(url, headers), (await ask(url, headers)).status], host).toEqual(['in', 200]);
  }
});

test('any other name is refused, on both ports, in words that name the flag which allows it', async () => {
  const host = await testHost();
  const [ada] = await lobby(host);
  const headers = { host: 'play.example.org:47800', origin: 'http://play.example.org:47800' };
  for (const url of [host.url, ada.room.links[0]]) {
    expect(await connect(url, headers)).toEqual({
      code: 'unknownHostName',
      values: { name: 'play.example.org' },
    });
    expect(await ask(url, headers)).toEqual({
      status: 403,
      text: expect.stringContaining('--allow-host play.example.org'),
    });
  }

  const allowed = await openRoom({ hostNames: allowHostOption().parseArg('Play.Example.org', undefined) });
  expect(await connect(allowed, headers)).toBe('in');
  // Behind a proxy that puts its own Host.
  expect(await connect(allowed, { origin: 'https://play.example.org' })).toBe('in');
  expect(await ask(allowed, { host: 'other.example.org' })).toMatchObject({ status: 403 });
});

test('the flag takes a bare name', () => {
  expect(() => allowHostOption().parseArg('https://play.example.org', undefined)).toThrow(
    'no scheme or port',
  );
});
