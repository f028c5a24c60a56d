/** Hosts on loopback only, and rooms in them. All is cleared away when the test ends. */
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { startHost } from '../../../../electron/host/host.ts';
import { MODES } from '../../../../sim/match/modes.ts';
import { ruleset } from '../../../support/ruleset.ts';
import { Client, OPTIONS, until } from './client.ts';

/** It opens on the first shop. */
export const QUICK = { ...OPTIONS, doctrine: ruleset.expedition.defaultDoctrine };

export function tempFolder(copyOf?) {
  const folder = mkdtempSync(join(tmpdir(), 'last-plateau-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  // A live host may rename a file that it is still writing, between the listing and the copy.
  if (copyOf) cpSync(copyOf, folder, { recursive: true, filter: (file) => !file.endsWith('.tmp') });
  return folder;
}

const AN_HOUR_MS = 3_600_000;
/** None of a host's timers runs out, however slow the computer, unless a test shortens it. */
const PATIENT = {
  heartbeatTimeoutMs: AN_HOUR_MS,
  briefAbsenceMs: AN_HOUR_MS,
  longAbsenceMs: AN_HOUR_MS,
  retrySaveMs: AN_HOUR_MS,
};

const openPages = new Set();

/**
 * `matches` holds each match that it starts or restores, and `logged` each line of its log.
 * Unlike `timing.speed`, `battleSpeed` brings no deadline nearer.
 */
export async function testHost({ dataDir = tempFolder(), battleSpeed = 1, ...options } = {}) {
  const matches = [];
  const logged = [];
  let clock = { isThere: () => false, speed: battleSpeed };
  const noting =
    (make) =>
    (...from) => {
      const match = make(...from);
      const pace = () => {
        if (!match.battle) return match.pace;
        return clock.isThere(match.battle.state) ? 0 : match.pace * clock.speed;
      };
      matches.push(match);
      return Object.create(match, { pace: { get: pace } });
    };
  const modes = Object.fromEntries(
    Object.entries(MODES).map(([id, mode]) => [
      id,
      { ...mode, start: noting(mode.start), restore: noting(mode.restore) },
    ]),
  );
  const host = await startHost({
    ruleset,
    dataDir,
    bind: '127.0.0.1',
    firstLanPort: 0,
    modes,
    log: (line) => logged.push(line),
    ...options,
    timing: { ...PATIENT, ...options.timing },
  });
  let closing;
  /** Its pages close too, or they would find the next host on the same port and take their seats back. */
  async function close({ leavingOpen = [] } = {}) {
    const origins = [new URL(host.url).origin, ...host.addresses()];
    await (closing ??= host.close());
    for (const page of openPages)
      if (origins.includes(page.link.origin) && !leavingOpen.includes(page)) page.close();
  }
  onTestFinished(() => close());
  return {
    ...host,
    close,
    dataDir,
    matches,
    logged,
    /** Battles run at this speed up to a moment, and stand still there. */
    playUntil(isThere, speed = 20) {
      clock = { isThere, speed };
    },
  };
}

export function visit(url, options?) {
  const client = new Client(url, options);
  openPages.add(client);
  onTestFinished(() => {
    openPages.delete(client);
    client.close();
  });
  return client.connected();
}

export async function done(answer) {
  expect(await answer).toBeNull();
}

export async function soloRun(host, options = QUICK, bots = 0) {
  const player = await visit(host.ownerUrl);
  await done(player.ask('startSolo', { name: 'Ada', options, bots }));
  return player;
}

export async function joinRoom(leader, name, fields?) {
  const guest = await visit(leader.room.links[0]);
  await done(guest.ask('join', { name, code: leader.room.code, ...fields }));
  return guest;
}

/** Gives the leader, and then a guest for each name. */
export async function lobby(host, names = [], options = QUICK) {
  const leader = await visit(host.ownerUrl);
  await done(leader.ask('openRoom', { name: 'Ada', options }));
  const guests = [];
  for (const name of names) guests.push(await joinRoom(leader, name));
  return [leader, ...guests];
}

export async function startRun([leader, ...guests]) {
  for (const guest of guests) await done(guest.ask('lobbyReady', { ready: true }));
  await done(leader.lead('start'));
  await until(() => guests.every((guest) => guest.view));
  return [leader, ...guests];
}

export async function coopRun(host, names = ['Bo'], options = QUICK) {
  return startRun(await lobby(host, names, options));
}

/** At a high `battleSpeed` it may be over before its first frame. To look at one, hold it with `playUntil`. */
export async function startBattle(players) {
  const fought = players[0].view.history.length;
  for (const player of players) await done(player.send('ready', { ready: true }));
  await until(() => players.every(({ frames, view }) => frames.length > 0 || view.history.length > fought));
}

/** Plays the battle on by so many ticks, or to its end, and gives the frame in which the player sees that. */
export function stepBattle(host, player, ticks) {
  const goal = player.frames.at(-1).frame.tick + ticks;
  const { state } = host.matches.at(-1).battle;
  const isThere = () => state.over || state.tick >= goal;
  host.playUntil(isThere, 100);
  return until(() => isThere() && player.frames.find(({ frame }) => frame.tick === state.tick)?.frame);
}

/** A solo run whose first battle stands still at its start. */
export async function heldBattle() {
  const host = await testHost();
  const player = await soloRun(host);
  host.playUntil(() => true);
  await startBattle([player]);
  return { host, player, battle: host.matches[0].battle.state };
}

/** The host's own view for a seat, as JSON would carry it. */
export function viewAtHost(host, seat) {
  return JSON.parse(JSON.stringify(host.matches.at(-1).view(seat)));
}
