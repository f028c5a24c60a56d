import { describe, expect, test } from 'vitest';
import { Views } from '../../../electron/host/run/views.ts';
import { frameOf } from '../../../sim/battle/view/buildFrame.ts';
import { applyCommand } from '../../../sim/expedition/apply.ts';
import { viewOf } from '../../../sim/expedition/view.ts';
import { hashState } from '../../../sim/hash.ts';
import { expeditionMatch } from '../../../sim/match/expedition.ts';
import { table } from '../../sim/expedition/table.ts';
import { pause, until } from './support/client.ts';
import {
  coopRun,
  done,
  heldBattle,
  joinRoom,
  startBattle,
  stepBattle,
  testHost,
  visit,
} from './support/hosts.ts';

async function battleWithUnits() {
  const held = await heldBattle();
  while (held.player.frames.at(-1).frame.units.length === 0) await stepBattle(held.host, held.player, 30);
  return held;
}

describe('frames', () => {
  test('begin with a key frame, and add up to the field as the host has it', async () => {
    const { host, player, battle } = await battleWithUnits();
    for (let frames = 0; frames < 3; frames++) await stepBattle(host, player, 10);

    expect(player.frames.map(({ isKey }) => isKey).lastIndexOf(true)).toBe(0);
    expect(player.frames.at(-1).frame.units).toEqual(frameOf(battle, 0, []).units);
  });

  test('carry each event once', async () => {
    const { host, player, battle } = await heldBattle();
    while (!battle.over) await stepBattle(host, player, 150);
    host.playUntil(() => false);
    await until(() => player.view.round === 2);
    const leaks = player.frames.flatMap(({ frame }) => frame.events).filter(({ type }) => type === 'leak');
    expect(leaks.length).toBeGreaterThan(0);
    expect(leaks.length).toBe(player.view.history[0].seats[0].leaks.length);
    expect(new Set(leaks.map(({ unit }) => unit)).size).toBe(leaks.length);
  });

  test('are only of the field that a page watches', async () => {
    const [ada, bo] = await coopRun(await testHost());
    await startBattle([ada, bo]);
    expect([ada, bo].map(({ frames }) => [...new Set(frames.map(({ field }) => field))])).toEqual([[0], [1]]);

    await done(ada.ask('watch', { seat: 1 }));
    expect(await until(() => ada.frames.find(({ field }) => field === 1))).toMatchObject({ isKey: true });
  });

  test('stop for a page that has stopped reading while the match runs on, and resume with a key frame', async () => {
    const { host, player, battle } = await heldBattle();
    // The receipt of a state message would vouch for the frames before it, so those wait too.
    const readers = ['frame', 'state'].map((event) => [event, player.socket.listeners(event)[0]]);
    const unread = [];
    for (const [event, read] of readers)
      player.socket.off(event).on(event, (...message) => unread.push({ event, read, message }));

    // One tick in each of the host's updates, so that 25 frames fall due however slow the computer is.
    for (let goal = 1; goal <= 75; goal++) {
      host.playUntil(({ tick }) => tick >= goal);
      await until(() => battle.tick === goal);
    }
    expect(unread.filter(({ event }) => event === 'frame').length).toBeLessThanOrEqual(16);

    for (const [event, read] of readers) player.socket.off(event).on(event, read);
    for (const { read, message } of unread) read(...message);
    const caughtUp = player.frames.length;
    const fresh = await until(() => player.frames[caughtUp]);
    expect(fresh.isKey).toBe(true);
    expect(fresh.frame.tick).toBe(75);
  });
});

test('a spectator stays with one player from round to round, and through a reload', async () => {
  const [ada, bo] = await coopRun(await testHost({ battleSpeed: 60 }));
  const spectator = await joinRoom(ada, 'Cy');
  await done(spectator.ask('watch', { seat: 1 }));
  await startBattle([ada, bo]);
  await until(() => spectator.view.round === 2);
  const reloaded = await visit(ada.room.links[0], { ticket: spectator.ticket });
  expect([reloaded.view.you, reloaded.room.watching]).toEqual([null, 1]);
});

test("a view's copy keeps what did not change, shares what all see, and is untouched by later play", () => {
  const { match } = table({ seats: 'hh' });
  const views = new Views(expeditionMatch(match));
  const before = views.of(0);
  const asItWas = structuredClone(before);
  applyCommand(match, 1, { type: 'buy', slot: 0 });

  expect([views.of(0), views.of(1)]).toEqual([viewOf(match, 0), viewOf(match, 1)]);
  expect(views.of(1).seats).toBe(views.of(0).seats);
  expect(views.of(0).seats[0]).toBe(before.seats[0]);
  expect(views.of(0).own).toBe(before.own);
  expect(before).toEqual(asItWas);
});

test('an open card follows its unit into battle, until it is closed', async () => {
  const { player } = await battleWithUnits();
  const [{ id }] = player.frames.at(-1).frame.units;
  await done(player.ask('inspect', { subject: { kind: 'fighter', unit: id } }));
  expect(player.link.state.card).toMatchObject({ live: true });
  await done(player.ask('inspect', { subject: null }));
  expect(player.link.state.card).toBeNull();
});

test('debug figures are measured while they are asked for, and only then', async () => {
  const { host, player } = await battleWithUnits();
  expect(player.link.state.debug).toBeNull();

  await done(player.ask('debug', { on: true }));
  host.playUntil(() => false, 1);
  await until(() => player.link.state.debug.microsPerTick > 0 && player.link.state.debug.units > 0);
  await done(player.send('pause', { paused: true }));
  const [match] = host.matches;
  await until(() => player.link.state.debug.hash === hashState(match.state));
  expect(player.link.state.debug).toMatchObject({ seed: '7', tick: match.battle.state.tick });

  await done(player.ask('debug', { on: false }));
  await pause(150);
  expect(player.link.state.debug).toBeNull();
});
