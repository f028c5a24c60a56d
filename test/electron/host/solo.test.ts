import { describe, expect, test } from 'vitest';
import { createExpedition } from '../../../sim/expedition/create.ts';
import { hashState } from '../../../sim/hash.ts';
import { ruleset } from '../../support/ruleset.ts';
import { pause, until } from './support/client.ts';
import { done, QUICK, soloRun, startBattle, testHost, viewAtHost, visit } from './support/hosts.ts';

const listeningPorts = () =>
  process.getActiveResourcesInfo().filter((kind) => kind === 'TCPServerWrap').length;

describe('a solo run', () => {
  test('opens no port for guests, and cannot be joined', async () => {
    const hosting = [];
    const host = await testHost({ onHosting: (isHosting) => hosting.push(isHosting) });
    const before = listeningPorts();
    const player = await soloRun(host);
    await startBattle([player]);

    expect(new URL(host.url).hostname).toBe('127.0.0.1');
    expect([listeningPorts(), hosting, host.addresses(), player.room.links]).toEqual([before, [], [], []]);
    const stranger = await visit(host.url);
    expect(await stranger.ask('join', { name: 'Bo', code: player.room.code })).toMatchObject({
      code: 'noSuchRoom',
    });
  });

  test('shows what a command did by the time that it is answered', async () => {
    const host = await testHost();
    const player = await soloRun(host);
    await done(player.send('buy', { slot: 0 }));
    expect(player.seat.pieces).toHaveLength(1);
    expect(player.view).toEqual(viewAtHost(host, 0));
  });

  test('refuses an illegal command in the words of the match, and changes nothing', async () => {
    const host = await testHost();
    const player = await soloRun(host);
    const hash = hashState(host.matches[0].state);
    expect(await player.send('sell', { piece: 99 })).toEqual({ code: 'noSuchPiece' });
    expect(hashState(host.matches[0].state)).toBe(hash);
  });

  test('has bots that shop and get ready by themselves', async () => {
    const player = await soloRun(await testHost(), QUICK, 2);
    await until(() => player.view.seats[1].ready && player.view.seats[2].ready);
    expect(player.view.seats.map(({ pieces }) => pieces.length > 0)).toEqual([false, true, true]);
  });

  test('waits while its player is away', async () => {
    // Here the player counts as a guest, which shows when the host has seen them go.
    const host = await testHost({ dedicated: true });
    const player = await soloRun(host);
    await startBattle([player]);
    player.close();
    await until(() => host.guestCount() === 0);
    const { tick } = host.matches[0].battle.state;
    await pause(200);
    expect(host.matches[0].battle.state.tick).toBe(tick);

    const back = await visit(host.ownerUrl, { ticket: player.ticket });
    await until(() => back.frames.at(-1)?.frame.tick > tick);
  });

  test('can be skipped to the next round', async () => {
    const player = await soloRun(await testHost());
    await startBattle([player]);
    await done(player.send('skipBattle'));
    await until(() => player.view.round === 2);
    expect(player.view.history).toHaveLength(1);
  });

  test('that was begun elsewhere is offered to the first page of the owner', async () => {
    const run = createExpedition(ruleset, {
      ...QUICK,
      seed: 'ready-made',
      seats: [{ name: 'Ada', kind: 'human' }],
    });
    const player = await visit((await testHost({ run })).ownerUrl);
    await done(player.ask('continue', { code: player.greeting.landIn }));
    expect(player.view).toMatchObject({ seed: 'ready-made', you: 0, phase: 'prep' });
  });

  test('is open to any visitor of a dedicated host, and listed only to the holder of its ticket', async () => {
    const host = await testHost({ dedicated: true });
    const player = await soloRun(host);
    const stranger = await visit(host.url);
    expect(await stranger.listSaves()).toEqual([]);
    expect(await stranger.ask('continue', { code: player.room.code })).toEqual({ code: 'ownerOnly' });
    expect(await player.listSaves([player.ticket])).toMatchObject([
      { id: player.room.code, players: ['Ada'] },
    ]);
  });
});

describe('a fault', () => {
  test('ends its own room with a message and a log entry, and the others go on', async () => {
    const host = await testHost({ dedicated: true });
    const [unlucky, other] = [await soloRun(host), await soloRun(host)];
    await startBattle([unlucky, other]);
    const { ticket } = unlucky;
    host.matches[0].advance = () => {
      throw new Error('a broken rule');
    };

    await until(() => unlucky.dismissals.length > 0);
    expect(unlucky.dismissals).toEqual([{ code: 'roomFault' }]);
    expect(host.logged.join()).toContain('a broken rule');
    const seen = other.frames.length;
    await until(() => other.frames.length > seen + 1);
    await done(unlucky.ask('rejoin', { ticket }));
    expect(unlucky.view.phase).toBe('battle');
  });
});
