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
  if (copyOf) cpSync(copyOf, folder, { recursive: true });
  return folder;
}

/** `matches` holds each match that it starts or restores, and `logged` each line of its log. */
export async function testHost({ dataDir = tempFolder(), ...options } = {}) {
  const matches = [];
  const logged = [];
  const noting =
    (make) =>
    (...from) =>
      matches[matches.push(make(...from)) - 1];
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
  });
  let closing;
  const close = () => (closing ??= host.close());
  onTestFinished(close);
  return { ...host, close, dataDir, matches, logged };
}

export function visit(url, options?) {
  const client = new Client(url, options);
  onTestFinished(() => client.close());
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

export async function startBattle(players) {
  for (const player of players) await done(player.send('ready', { ready: true }));
  await until(() => players.every((player) => player.frames.length > 0));
}

/** The host's own view for a seat, as JSON would carry it. */
export function viewAtHost(host, seat) {
  return JSON.parse(JSON.stringify(host.matches.at(-1).view(seat)));
}
