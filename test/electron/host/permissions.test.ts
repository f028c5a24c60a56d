import { mkdirSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, test } from 'vitest';
import { hashState } from '../../../sim/hash.ts';
import { until } from './support/client.ts';
import {
  coopRun,
  done,
  joinRoom,
  lobby,
  QUICK,
  soloRun,
  startBattle,
  tempFolder,
  testHost,
  visit,
} from './support/hosts.ts';

describe('a guest cannot', () => {
  test('act for another seat', async () => {
    const [ada, bo] = await coopRun(await testHost());
    await done(ada.send('buy', { slot: 0 }));
    expect(await bo.ask('command', { id: 9, seat: 0, command: { type: 'reroll' } })).toMatchObject({
      code: 'badRequest',
    });
    expect(await bo.send('reroll', { seat: 0 })).toMatchObject({ code: 'badRequest' });
    expect(await bo.send('sell', { piece: ada.seat.pieces[0].id })).toEqual({ code: 'noSuchPiece' });
    const stranger = await visit(ada.room.links[0], { ticket: { code: ada.room.code, token: 'guess' } });
    expect(stranger.dismissals).toEqual([{ code: 'seatLost' }]);
  });

  test("use a leader's command", async () => {
    const [ada, bo] = await coopRun(await testHost());
    const member = ada.room.you;
    const orders = {
      addBot: {},
      closeSeat: { seat: 0 },
      handSeat: { seat: 0, member },
      kick: { member },
      promote: { member },
      lock: { locked: true },
      passcode: { passcode: 'mine' },
      options: { options: QUICK },
      start: {},
      backToLobby: {},
    };
    for (const [type, fields] of Object.entries(orders))
      expect(await bo.lead(type, fields)).toEqual({ code: 'leaderOnly' });
    await startBattle([ada, bo]);
    expect(await bo.send('speed', { speed: 4 })).toEqual({ code: 'leaderOnly' });
    await done(ada.send('speed', { speed: 4 }));
  });

  test("use an owner's command, even with the owner's token", async () => {
    const host = await testHost();
    const { code } = (await soloRun(host)).room;
    await lobby(host);
    const { hash } = new URL(host.ownerUrl);
    const [guestsOrigin] = host.addresses();

    for (const url of [host.url, `${host.url}#owner=guess`, `${guestsOrigin}/${hash}`]) {
      const guest = await visit(url);
      const answers = [
        await guest.ask('startSolo', { name: 'Bo', options: QUICK, bots: 0 }),
        await guest.ask('openRoom', { name: 'Bo', options: QUICK }),
        await guest.ask('continue', { code }),
        await guest.ask('deleteSave', { code }),
      ];
      expect(answers).toEqual(Array(4).fill({ code: 'ownerOnly' }));
      expect(await guest.listSaves()).toEqual([]);

      const headers = { authorization: `Bearer ${new URL(url).hash.replace('#owner=', '')}` };
      for (const method of ['GET', 'PUT'])
        expect((await fetch(new URL('/api/documents/tickets', url), { method, headers })).status).toBe(403);
    }
  });

  test("see another's shop or token, or a random stream", async () => {
    const host = await testHost();
    const [ada, first] = await coopRun(host);
    const bo = await visit(ada.room.links[0]);
    const received = [];
    bo.socket.onAny((...message) => received.push(JSON.stringify(message)));
    await done(bo.ask('rejoin', { ticket: first.ticket }));
    await done(bo.ask('watch', { seat: 0 }));
    await done(bo.ask('debug', { on: true }));
    const spectator = await joinRoom(ada, 'Cy');

    expect(bo.view.own.offers).not.toEqual(ada.view.own.offers);
    expect(spectator.view.own).toBeNull();
    const { seats } = host.matches[0].state;
    for (const secret of [
      ada.ticket.token,
      ...seats.map(({ stream }) => String(stream.state)),
      '"wares"',
      'hiddenBoss',
    ])
      expect(received.join()).not.toContain(secret);
  });

  test("fetch a file outside the game's own", async () => {
    const dataDir = tempFolder();
    const staticDir = join(dataDir, 'game');
    mkdirSync(staticDir);
    writeFileSync(join(staticDir, 'index.html'), 'the game');
    writeFileSync(join(dataDir, 'game-secret.txt'), 'secret');
    const { port } = await testHost({ dataDir, staticDir, dedicated: true });
    // `fetch` would tidy these paths before it sent them.
    const getRaw = (path, headers?) =>
      new Promise((resolve) => get({ host: '127.0.0.1', port, path, headers }, resolve));

    for (const up of [
      '/../',
      '/%2e%2e/',
      '/..%2f',
      '/..\\',
      '/a/../../',
      '/%00/../../',
      '//../',
      `/${dataDir}/`,
      '/%',
    ])
      expect((await getRaw(`${up}game-secret.txt`)).statusCode).toBe(404);
    expect(await text(await getRaw('/', { range: 'bytes=5-2' }))).toBe('the game');
  });
});

test('a spectator cannot act', async () => {
  const host = await testHost();
  const [ada] = await coopRun(host);
  const cy = await joinRoom(ada, 'Cy');
  const hash = hashState(host.matches[0].state);

  expect(await cy.send('ready', { ready: true })).toEqual({ code: 'spectating' });
  expect(await cy.ask('ping', { target: { kind: 'piece', seat: 0, piece: 1 } })).toEqual({
    code: 'spectating',
  });
  expect(await cy.ask('needHelp', { on: true })).toEqual({ code: 'spectating' });
  expect(await cy.ask('sit', { seat: 2 })).toEqual({ code: 'lobbyOnly' });
  expect(await cy.lead('lock', { locked: true })).toEqual({ code: 'leaderOnly' });
  await done(cy.ask('quit'));
  await until(() => ada.chat.at(-1).what === 'left');
  expect(hashState(host.matches[0].state)).toBe(hash);
});

test('the game is served under a strict policy, with a health check', async () => {
  const staticDir = tempFolder();
  writeFileSync(join(staticDir, 'index.html'), 'the game');
  const { url } = await testHost({ staticDir });
  const policy = (await fetch(url)).headers.get('content-security-policy');
  expect(policy).toContain("default-src 'none'; script-src 'self';");
  expect(policy).not.toContain('unsafe');
  expect(await (await fetch(`${url}healthz`)).json()).toMatchObject({ ok: true });
});
