import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { editedRuleset, ruleset } from '../../support/ruleset.ts';
import { asOwner, filesOf } from './support/files.ts';
import { done, soloRun, tempFolder, testHost, visit } from './support/hosts.ts';

/** A ruleset that only a data folder can know of. */
const older = editedRuleset((pack) => {
  for (const round of pack['data/expedition-tuning.json'].lengths.short.rounds) round.income += 20;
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
