import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { changedRuleset } from '../../support/changedPack.ts';
import { editedRuleset, ruleset } from '../../support/ruleset.ts';
import { until } from './support/client.ts';
import { asOwner, filesOf } from './support/files.ts';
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
  viewAtHost,
  visit,
} from './support/hosts.ts';

/** A ruleset that only a data folder can know of. */
const older = editedRuleset((pack) => {
  for (const round of pack['data/expedition-tuning.json'].lengths.short.rounds) round.income += 20;
  pack['data/doctrines.json'].push({ ...pack['data/doctrines.json'][0], id: 'withdrawn' });
});
const OLDER_FILE = `rulesets/${older.id}.json`;

async function olderRun() {
  const host = await testHost({ ruleset: older });
  const player = await soloRun(host);
  await done(player.send('buy', { slot: 0 }));
  return { dataDir: tempFolder(host.dataDir), code: player.room.code, view: player.view };
}

async function expectToGoOn({ dataDir, code, view }) {
  const host = await testHost({ dataDir });
  const player = await visit(host.ownerUrl);
  await done(player.ask('continue', { code }));
  expect([host.matches[0].ruleset.id, player.view]).toEqual([older.id, view]);
  return { host, player };
}

function removeSnapshots({ dataDir, code }) {
  for (const ending of ['json', 'json.previous'])
    rmSync(join(dataDir, `runs/${code}.${ending}`), { force: true });
}

describe('a saved run', () => {
  test("goes on under its own ruleset, while new runs take the host's, and each is stored once", async () => {
    const run = await olderRun();
    const { host } = await expectToGoOn(run);
    const [first] = [await soloRun(host), await soloRun(host)];
    expect(first.seat.credits).toBeLessThan(run.view.seats[0].credits);
    expect(readdirSync(join(run.dataDir, 'rulesets')).toSorted()).toEqual(
      [`${older.id}.json`, `${ruleset.id}.json`].toSorted(),
    );
  });

  test('is played again from its journal under its own ruleset', async () => {
    const run = await olderRun();
    removeSnapshots(run);
    await expectToGoOn(run);
  });

  test.each([
    ['rulesetMissing', (path) => rmSync(path)],
    [
      'rulesetDamaged',
      (path) => writeFileSync(path, readFileSync(path, 'utf8').replace(/(files":".{99})./, '$1-')),
    ],
  ])('is left as it is at %s, and opens once the file is back', async (code, spoil) => {
    const run = await olderRun();
    const before = filesOf(run.dataDir);
    spoil(join(run.dataDir, OLDER_FILE));
    const player = await visit((await testHost({ dataDir: run.dataDir })).ownerUrl);
    expect(await player.ask('continue', { code: run.code })).toEqual({ code, values: { file: OLDER_FILE } });
    expect(filesOf(run.dataDir)[`runs/${run.code}.json`]).toBe(before[`runs/${run.code}.json`]);
    writeFileSync(join(run.dataDir, OLDER_FILE), before[OLDER_FILE]);
    await done(player.ask('continue', { code: run.code }));
    expect(player.view).toEqual(run.view);
  });

  test('that has only its journal and no ruleset is named, and kept', async () => {
    const run = await olderRun();
    removeSnapshots(run);
    rmSync(join(run.dataDir, OLDER_FILE));
    const player = await visit((await testHost({ dataDir: run.dataDir })).ownerUrl);
    expect([await player.listSaves(), player.notices, readdirSync(join(run.dataDir, 'runs'))]).toEqual([
      [],
      [{ code: 'journalLacksRuleset', values: { code: run.code, file: OLDER_FILE } }],
      [`${run.code}.journal`],
    ]);
  });
});

describe('a run whose ruleset the disk refuses is unsaved', () => {
  async function refusedRun() {
    const host = await testHost({ ruleset: older });
    writeFileSync(join(host.dataDir, 'rulesets'), 'a file where the folder should be');
    const player = await soloRun(host);
    await done(player.send('buy', { slot: 0 }));
    const { code } = player.room;
    expect(host.unsaved.list()).toMatchObject([{ kind: 'run', name: code }]);
    return { host, code, view: player.view };
  }

  test('until a retry has stored it', async () => {
    const { host, ...run } = await refusedRun();
    rmSync(join(host.dataDir, 'rulesets'));
    expect(await host.unsaved.retry()).toEqual([]);
    await expectToGoOn({ ...run, dataDir: tempFolder(host.dataDir) });
  });

  test('and takes it along when it is saved elsewhere', async () => {
    const { host, ...run } = await refusedRun();
    await expectToGoOn({ ...run, dataDir: await host.unsaved.saveTo(tempFolder()) });
  });

  test("and carries it in the page's file, to be imported or copied in", async () => {
    const { host, ...run } = await refusedRun();
    const body = await (await asOwner(host, `storage/unsaved/${run.code}`)).text();
    const other = await testHost();
    expect((await asOwner(other, 'storage/runs', { method: 'POST', body })).status).toBe(204);
    await expectToGoOn({ ...run, dataDir: tempFolder(other.dataDir) });

    const dataDir = tempFolder();
    cpSync(join(other.dataDir, 'runs'), join(dataDir, 'runs'), { recursive: true });
    writeFileSync(join(dataDir, `runs/${run.code}.json`), body);
    await expectToGoOn({ ...run, dataDir });
  });
});

describe('a guest', () => {
  /** A shared run of the older ruleset, continued on a host that has another. */
  async function continuedRoom(options = QUICK) {
    const first = await testHost({ ruleset: older });
    const [, { ticket }] = await coopRun(first, ['Bo'], options);
    await first.close();
    const host = await testHost({ dataDir: first.dataDir, ruleset: changedRuleset, battleSpeed: 100 });
    const leader = await visit(host.ownerUrl);
    await done(leader.link.enter({ type: 'continue', code: ticket.code }));
    return { host, players: [leader, await visit(leader.room.links[0], { ticket })] };
  }

  test("in each of two rooms on one host plays by that room's ruleset, which is not the page's own", async () => {
    const { host, players } = await continuedRoom();
    const rooms = [players, await coopRun(host, ['Cy'])];
    for (const [index, { id }] of [older, changedRuleset].entries()) {
      const [, guest] = rooms[index];
      await until(() => guest.shown?.view);
      expect([host.matches[index].ruleset.id, guest.shown.ruleset.id]).toEqual([id, id]);
    }
    const [[, bo], [, cy]] = rooms;
    expect(bo.seat.credits - cy.seat.credits).toBe(19);
    await Promise.all(rooms.map(startBattle));
    await until(() => bo.view.round === 2 && cy.view.round === 2);
    expect(cy.shown.view).toEqual(viewAtHost(host, 1));
  });

  test("is shown the host's ruleset back in the lobby, where no option names what that lacks", async () => {
    const { host, players } = await continuedRoom({ ...QUICK, doctrine: 'withdrawn' });
    const [ada, bo] = players;
    host.matches[0].state.phase = 'results';
    await done(ada.lead('backToLobby'));
    await until(() => bo.shown?.room.stage === 'lobby');
    expect([bo.shown.ruleset.id, bo.room.options]).toEqual([changedRuleset.id, QUICK]);
    await done(bo.ask('lobbyReady', { ready: true }));
    await done(ada.lead('start'));
  });

  test('who comes into a battle that stands still gets its frame after its view', async () => {
    const players = await coopRun(await testHost({ ruleset: older, timing: { speed: 0 } }));
    const [ada] = players;
    await startBattle(players);
    const late = await joinRoom(ada, 'Cy');
    await until(() => late.frames.length > 0);
    expect([late.shown.ruleset.id, late.frames[0].isKey]).toEqual([older.id, true]);
  });

  const padded = { ...older.source.files, 'padding.json': ' '.repeat(LIMITS.rulesetBytes) };
  test.each([
    ['does not fit its id', { code: 'roomRulesetDamaged' }, changedRuleset.source],
    [
      'is too large',
      { code: 'roomRulesetTooLarge', values: { limit: 2 } },
      { ...older.source, files: padded },
    ],
  ])('is shown nothing of a room whose ruleset %s, and leaves it', async (_, why, source) => {
    const host = await testHost({ dedicated: true, ruleset: { ...older, source } });
    const guest = await visit(host.url);
    expect(await guest.link.enter({ type: 'openRoom', name: 'Bo', options: QUICK })).toEqual(why);
    expect([guest.shown.room, guest.dismissals, host.guestCount()]).toEqual([null, [why], 0]);
  });

  test("is sent no ruleset but their room's", async () => {
    const [, bo] = await lobby(await testHost(), ['Bo']);
    expect(await bo.ask('ruleset', { id: older.id })).toEqual({
      code: 'badRequest',
      values: { field: 'id' },
    });
    await done(bo.ask('leave'));
    expect(await bo.ask('ruleset', { id: ruleset.id })).toEqual({ code: 'notInRoom' });
  });
});
