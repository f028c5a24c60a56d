import { describe, expect, test } from 'vitest';
import { REAL_TIMING } from '../../../electron/host/timing.ts';
import { hashState } from '../../../sim/hash.ts';
import { pause, until } from './support/client.ts';
import {
  coopRun,
  done,
  joinRoom,
  lobby,
  soloRun,
  startBattle,
  stepBattle,
  testHost,
  viewAtHost,
  visit,
} from './support/hosts.ts';
import { relayTo } from './support/relay.ts';

const stateOf = (client, name) => client.room.members.find((member) => member.name === name)?.state;

describe('a player who comes back', () => {
  test('at 0 life is still at 0, gets a whole view, and leaves the hash unchanged', async () => {
    const host = await testHost();
    const [ada, bo] = await coopRun(host);
    const { state } = host.matches[0];
    state.seats[1].life = 0;
    state.revision++;
    const hash = hashState(state);
    bo.close();
    await until(() => stateOf(ada, 'Bo') === 'away');

    const back = await visit(ada.room.links[0], { ticket: bo.ticket });
    expect(back.seat.life).toBe(0);
    expect(back.view).toEqual(viewAtHost(host, 1));
    expect(hashState(state)).toBe(hash);
  });

  test('in mid-battle finds that it went on, and gets a key frame that replays nothing', async () => {
    const host = await testHost();
    const [ada, bo] = await coopRun(host);
    host.playUntil(() => true);
    await startBattle([ada, bo]);
    bo.close();
    await until(() => stateOf(ada, 'Bo') === 'away');
    await stepBattle(host, ada, 60);

    const back = await visit(ada.room.links[0], { ticket: bo.ticket });
    const first = await until(() => back.frames[0]);
    expect(first).toMatchObject({ isKey: true, field: 1, frame: { events: [] } });
    expect(first.frame.tick).toBe(60);
  });

  test('in a second window takes the seat from the first', async () => {
    const [ada, bo] = await coopRun(await testHost());
    await done(bo.send('buy', { slot: 0 }));
    const second = await visit(ada.room.links[0], { ticket: bo.ticket });
    await until(() => !bo.room);
    expect(bo.dismissals).toEqual([{ code: 'replaced' }]);
    expect(await bo.send('undo')).toEqual({ code: 'notInRoom' });
    await done(second.send('undo'));
    expect(second.seat.pieces).toEqual([]);
  });
});

test('a link that goes silent is noticed within 10 s, and mends itself', async () => {
  expect(REAL_TIMING.heartbeatMs + REAL_TIMING.heartbeatTimeoutMs).toBeLessThan(10_000);
  // A slow computer may miss so quick a heartbeat. Only rejoining outlasts that, so the run is set up on another host.
  const first = await testHost();
  const [adaTicket, boTicket] = (await coopRun(first)).map(({ ticket }) => ticket);
  await first.close();
  const timing = { heartbeatMs: 100, heartbeatTimeoutMs: 900 };
  const ada = await visit((await testHost({ dataDir: first.dataDir, timing })).ownerUrl, {
    ticket: adaTicket,
  });
  const relay = await relayTo(ada.room.links[0], () => 20);
  const bo = await visit(relay.url, { ticket: boTicket });
  await until(() => ada.room.members[1].ping >= 35);

  relay.isSilent = true;
  await until(() => stateOf(ada, 'Bo') === 'away' && !bo.isUp);
  relay.isSilent = false;
  relay.cut();
  await until(() => stateOf(ada, 'Bo') === 'present' && bo.isUp);
  await done(bo.send('reroll'));
});

describe('a bot stands in', () => {
  test('once the round has changed and not before, and hands the seat back', async () => {
    const [ada, bo] = await coopRun(await testHost({ battleSpeed: 60, timing: { briefAbsenceMs: 0 } }));
    await done(bo.send('ready', { ready: true }));
    bo.close();
    await until(() => stateOf(ada, 'Bo') === 'away');
    await startBattle([ada]);
    await until(() => stateOf(ada, 'Bo') === 'standIn');
    expect(ada.view.round).toBe(2);
    await until(() => ada.view.seats[1].pieces.length > 0 || ada.view.draft);

    const back = await visit(ada.room.links[0], { ticket: bo.ticket });
    expect([back.view.you, stateOf(back, 'Bo')]).toEqual([1, 'present']);
  });

  test('for one who left only as for one who dropped, so a change of mind costs nothing', async () => {
    const [ada, bo] = await coopRun(await testHost({ battleSpeed: 60, timing: { briefAbsenceMs: 0 } }));
    const { ticket, view } = ada;
    await done(ada.ask('leave'));
    await until(() => stateOf(bo, 'Ada') !== 'present');
    expect([stateOf(bo, 'Ada'), bo.room.leader]).toEqual(['away', bo.room.you]);
    await done(ada.ask('rejoin', { ticket }));
    expect(ada.view).toEqual(view);

    await done(ada.send('ready', { ready: true }));
    await done(ada.ask('leave'));
    await startBattle([bo]);
    await until(() => stateOf(bo, 'Ada') === 'standIn');
    expect(bo.view.round).toBe(2);
  });

  test('after a long absence in one round, so that a room without timers never hangs', async () => {
    const [ada, bo] = await coopRun(await testHost({ timing: { longAbsenceMs: 100 } }));
    ada.close();
    await until(() => bo.view.seats[0].ready);
    expect(bo.view.seats[0].pieces).not.toEqual([]);
    expect(bo.room.leader).toBe(bo.room.you);
  });
});

describe('the seat of a player who quits', () => {
  test('goes to a bot, and the leader can close it', async () => {
    const [ada, bo] = await coopRun(await testHost());
    expect(await ada.lead('closeSeat', { seat: 1 })).toEqual({ code: 'notABot' });
    const { ticket } = bo;
    await done(bo.ask('quit'));
    await until(() => ada.view.seats[1].ready);
    expect(ada.view.seats[1].kind).toBe('bot');
    expect(await bo.ask('rejoin', { ticket })).toEqual({ code: 'seatLost' });

    await done(ada.lead('closeSeat', { seat: 1 }));
    await startBattle([ada]);
    expect(ada.view.battle.fields).toHaveLength(1);
  });

  test('can be handed to a spectator', async () => {
    const [ada, bo] = await coopRun(await testHost());
    const cy = await joinRoom(ada, 'Cy');
    await done(bo.ask('quit'));
    await done(ada.lead('handSeat', { seat: 1, member: cy.room.you }));
    await done(cy.send('ready', { ready: false }));
    expect(cy.seat).toMatchObject({ seat: 1, name: 'Cy', kind: 'human' });
  });

  test('takes a solo run with it', async () => {
    const player = await soloRun(await testHost());
    await done(player.ask('quit'));
    expect(await player.listSaves()).toEqual([]);
  });
});

test('a lobby frees the seat of a player who stays away', async () => {
  const [ada, bo] = await lobby(await testHost({ timing: { longAbsenceMs: 100 } }), ['Bo']);
  await until(() => ada.room.members.length === 2);
  bo.close();
  await until(() => ada.room.members.length === 1);
  expect(ada.room.seats[1]).toEqual({ kind: 'open' });
});

test('a room with no human is saved and unloaded, and comes back when one returns', async () => {
  const host = await testHost({ dedicated: true, timing: { idleMs: 100 } });
  const [ada, bo] = await coopRun(host);
  await done(bo.send('buy', { slot: 0 }));
  ada.close();
  bo.close();
  await until(async () => (await (await fetch(`${host.url}api/rooms`)).json()).rooms.length === 0);

  // An empty room is off the list before it is unloaded, so only coming back shows which it was.
  const back = await until(async () => {
    await pause(200);
    const page = await visit(host.url, { ticket: bo.ticket });
    return host.matches.length === 2 ? page : page.close();
  });
  expect(back.view).toEqual(bo.view);
});
