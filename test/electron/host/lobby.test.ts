import { once } from 'node:events';
import { createServer } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import { VERSION } from '../../../sim/protocol/version.ts';
import { until } from './support/client.ts';
import {
  coopRun,
  done,
  joinRoom,
  lobby,
  QUICK,
  startBattle,
  startRun,
  testHost,
  visit,
} from './support/hosts.ts';

describe('the port for guests', () => {
  test('is open only while a room is hosted', async () => {
    const hosting = [];
    const host = await testHost({ onHosting: (isHosting) => hosting.push(isHosting) });
    const [ada, bo] = await lobby(host, ['Bo']);
    expect(ada.room.links).toEqual([`${host.addresses()[0]}/#room=${ada.room.code}`]);
    expect(host.guestCount()).toBe(1);

    await done(bo.ask('leave'));
    await done(ada.ask('leave'));
    await until(() => hosting.length === 2 && !bo.isUp);
    expect([hosting, host.addresses()]).toEqual([[true, false], []]);
  });

  test('is the next free one if the first is taken', async () => {
    const squatter = createServer();
    onTestFinished(() => void squatter.close());
    await once(squatter.listen(0, '127.0.0.1'), 'listening');
    const taken = squatter.address().port;
    const [ada] = await lobby(await testHost({ firstLanPort: taken }));
    expect(Number(new URL(ada.room.links[0]).port)).toBeGreaterThan(taken);
    await expect(testHost({ dedicated: true, port: taken })).rejects.toMatchObject({ code: 'EADDRINUSE' });
  });
});

describe('joining', () => {
  test('needs no code while the host has one room, and names the codes when it has more', async () => {
    const host = await testHost({ dedicated: true });
    const guest = await visit(host.url);
    expect(await guest.ask('join', { name: 'Bo' })).toEqual({ code: 'noOpenRoom' });
    const [first] = await lobby(host);
    await done(guest.ask('join', { name: 'Bo' }));
    const [second] = await lobby(host);
    const codes = `${first.room.code}, ${second.room.code}`;
    expect(await guest.ask('join', { name: 'Bo' })).toEqual({ code: 'whichRoom', values: { codes } });
  });

  test.each([{ protocol: 99 }, { content: 'abcdef0123456789' }])(
    'with other rules (%o) names both versions',
    async (other) => {
      const guest = await visit((await testHost()).url, { version: { ...VERSION, game: '9.9.9', ...other } });
      expect(guest.refusal).toEqual({
        code: 'otherVersion',
        values: { host: expect.stringContaining(VERSION.game), guest: expect.stringContaining('9.9.9') },
      });
    },
  );

  test('respects a passcode and a lock, which do not keep a member from coming back', async () => {
    const [ada, bo] = await lobby(await testHost(), ['Bo']);
    const cy = await visit(ada.room.links[0]);
    await done(ada.lead('passcode', { passcode: 'beacon' }));
    expect(await cy.ask('join', { name: 'Cy' })).toEqual({ code: 'needsPasscode' });
    expect(await cy.ask('join', { name: 'Cy', passcode: 'bacon' })).toEqual({ code: 'wrongPasscode' });
    await done(ada.lead('lock', { locked: true }));
    expect(await cy.ask('join', { name: 'Cy', passcode: 'beacon' })).toEqual({ code: 'roomLocked' });
    expect((await visit(ada.room.links[0], { ticket: bo.ticket })).room.code).toBe(ada.room.code);
    await done(ada.lead('lock', { locked: false }));
    await done(cy.ask('join', { name: 'Cy', passcode: ' beacon ' }));
  });

  test('tells two players of one name apart, and keeps markup as text', async () => {
    const markup = '<img onerror=alert(1) src=x>';
    const guests = await lobby(await testHost(), ['Ada', markup]);
    expect(guests.at(-1).room.members.map(({ name }) => name)).toEqual(['Ada', 'Ada 2', markup]);
  });

  test('is offered in a live list that shows who needs help', async () => {
    const host = await testHost({ dedicated: true });
    const browser = await visit(host.url);
    await done(browser.ask('browse', { on: true }));
    const [ada] = await lobby(host, ['Bo']);
    await done(ada.ask('needHelp', { on: true }));
    await until(() => browser.found[0]?.needsHelp);
    expect(browser.found).toMatchObject([
      { code: ada.room.code, leader: 'Ada', players: 2, freeSeats: 2, origin: null },
    ]);
  });
});

describe('the owner is never locked out', () => {
  test('of a lobby that a guest has locked, filled and given a passcode', async () => {
    const [ada, bo] = await lobby(await testHost(), Array.from('BCDEFGHIJKL'));
    await done(ada.ask('leave'));
    await joinRoom(bo, 'M');
    await done(bo.lead('passcode', { passcode: 'mine' }));
    await done(bo.lead('lock', { locked: true }));
    await done(ada.ask('join', { name: 'Ada' }));
  });

  test('of their own seat, for want of a ticket', async () => {
    const [ada] = await coopRun(await testHost());
    await done(ada.ask('leave'));
    await done(ada.ask('join', { name: 'Ada' }));
    expect(ada.view.you).toBe(0);
  });

  test('of a run that guests began without them, which they can continue for the guests', async () => {
    const [ada, bo] = await lobby(await testHost(), ['Bo']);
    const { ticket } = bo;
    await done(ada.ask('leave'));
    await done(bo.lead('start'));
    await bo.ask('leave');
    await done(ada.ask('continue', { code: ticket.code, name: 'Ada' }));
    expect((await visit(ada.room.links[0], { ticket })).view.you).toBe(0);
  });
});

describe('a lobby', () => {
  test('starts once its guests are ready, with the seats closed up and the options applied', async () => {
    const [ada, bo] = await lobby(await testHost(), ['Bo']);
    await done(bo.ask('sit', { seat: 3 }));
    expect(await ada.ask('sit', { seat: 3 })).toEqual({ code: 'seatTaken' });
    await done(bo.ask('rename', { name: 'Bodil' }));
    await done(ada.lead('addBot'));
    await done(ada.lead('addBot'));
    await done(ada.lead('closeSeat', { seat: 1 }));
    await done(ada.lead('options', { options: { ...QUICK, difficulty: 'hard', timers: true } }));
    expect(await ada.lead('start')).toEqual({ code: 'notReady', values: { names: 'Bodil' } });

    await startRun([ada, bo]);
    expect(bo.view).toMatchObject({ you: 2, difficulty: 'hard', alone: false, deadline: expect.any(Number) });
    expect(bo.view.seats.map(({ kind }) => kind)).toEqual(['human', 'bot', 'human']);
    expect(bo.room).toMatchObject({ stage: 'match', watching: 2 });
  });

  test('passes the lead on when its leader hands it over or leaves', async () => {
    const [ada, bo, cy] = await lobby(await testHost(), ['Bo', 'Cy']);
    await done(ada.lead('promote', { member: cy.room.you }));
    expect(await ada.lead('addBot')).toEqual({ code: 'leaderOnly' });
    expect(await cy.lead('kick', { member: ada.room.you })).toEqual({ code: 'cannotKick' });
    await done(cy.ask('leave'));
    await done(ada.ask('leave'));
    await done(bo.lead('addBot'));
    expect(bo.chat.filter(({ what }) => what === 'leads').map(({ name }) => name)).toEqual([
      'Cy',
      'Ada',
      'Bo',
    ]);
  });

  test('takes Ready back when its options change, and says why', async () => {
    const [ada, bo] = await lobby(await testHost(), ['Bo']);
    await done(bo.ask('lobbyReady', { ready: true }));
    await done(ada.lead('options', { options: QUICK }));
    expect(ada.room.members[1].ready).toBe(true);
    await done(ada.lead('options', { options: { ...QUICK, difficulty: 'hard' } }));
    expect(await ada.lead('start')).toEqual({ code: 'notReady', values: { names: 'Bo' } });
    await until(() => bo.chat.at(-1).what === 'changedOptions');
  });

  test('does not let a kicked player back in on their old ticket', async () => {
    const [ada, bo] = await lobby(await testHost(), ['Bo']);
    const { ticket } = bo;
    await done(ada.lead('kick', { member: bo.room.you }));
    await until(() => !bo.room);
    expect(bo.dismissals).toEqual([{ code: 'kicked' }]);
    expect(await bo.ask('rejoin', { ticket })).toEqual({ code: 'seatLost' });
    expect(ada.room.seats[1]).toEqual({ kind: 'open' });
  });

  test('is returned to after a run, and starts another', async () => {
    const host = await testHost({ battleSpeed: 200 });
    const [ada, bo] = await coopRun(host);
    expect(await ada.lead('backToLobby')).toEqual({ code: 'matchNotOver' });
    for (const seat of host.matches[0].state.seats) seat.life = 1;
    await startBattle([ada, bo]);
    await until(() => ada.view.phase === 'results');

    await done(ada.lead('backToLobby'));
    await until(() => !bo.view);
    expect(await ada.listSaves()).toEqual([]);
    await startRun([ada, bo]);
    expect(bo.view).toMatchObject({ phase: 'prep', round: 1, history: [] });
  });
});

test('chat, emotes and pings reach the whole room, under the name of who sent them', async () => {
  const [ada, bo] = await coopRun(await testHost());
  const cy = await joinRoom(ada, 'Cy');
  const target = { kind: 'tile', seat: 0, tile: { x: 3, z: 2 } };
  await done(cy.ask('chat', { text: ' <b>hi</b>\n' }));
  await done(bo.ask('emote', { emote: 'thanks' }));
  await done(bo.ask('ping', { target }));
  await until(() => [ada, bo, cy].every(({ chat }) => chat.at(-1)?.kind === 'ping'));
  expect(ada.chat.slice(-3)).toMatchObject([
    { name: 'Cy', seat: null, text: '<b>hi</b>' },
    { name: 'Bo', seat: 1, emote: 'thanks' },
    { name: 'Bo', seat: 1, target },
  ]);
});

test('a page keeps its place until it is let into another room', async () => {
  const host = await testHost({ dedicated: true });
  const [[ada, bo], [cy]] = [await lobby(host, ['Bo']), await lobby(host)];
  expect(await bo.ask('join', { name: 'Bo', code: 'ZZZZ' })).toMatchObject({ code: 'noSuchRoom' });
  await done(bo.ask('rejoin', { ticket: bo.ticket }));
  await done(bo.ask('lobbyReady', { ready: true }));
  await done(bo.ask('join', { name: 'Bo', code: cy.room.code }));
  await until(() => ada.room.members.length === 1 && cy.room.members.length === 2);
  expect(bo.dismissals).toEqual([]);
});
