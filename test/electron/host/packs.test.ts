import { existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { DRAWN_FILES } from '../../../sim/api/ownPack.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { formatDocument } from '../../../sim/stored/documents.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { ruleset } from '../../support/ruleset.ts';
import { until } from './support/client.ts';
import { done, lobby, QUICK, soloRun, tempFolder, testHost, visit } from './support/hosts.ts';
import { askPacks, BAD_TIER, packFiles, unitNameIn, writePack, zipOf } from './support/packs.ts';

function folderWith(packs) {
  const dataDir = tempFolder();
  for (const [name, files] of Object.entries(packs)) writePack(join(dataDir, 'packs', name), files);
  return dataDir;
}

const install = (address, files) =>
  askPacks(address, 'documents/packs/zip?file=gift.zip', { method: 'POST', body: zipOf(files) });
const remove = (address, file) =>
  askPacks(address, `documents/packs/zip?${new URLSearchParams({ file })}`, { method: 'DELETE' });
const writeOwn = (address, files) =>
  askPacks(address, 'documents/packs/own', { method: 'PUT', body: formatDocument(DRAWN_FILES, files) });

describe('the folder of packs', () => {
  test('the example is always listed, and a broken pack only to the owner, with its file, line and field', async () => {
    const host = await testHost({
      dataDir: folderWith({ bent: { ...packFiles('bent', 'Bent'), ...BAD_TIER } }),
    });
    const [bent, tide] = (await askPacks(host.ownerUrl, 'packs')).body.packs;
    expect(bent.problems[0]).toMatchObject({ file: 'data/units.json', line: 4, field: '[0].tier' });
    expect(tide).toMatchObject({ source: 'shipped', turnsOn: ['tide'], problems: [] });
    expect(tide.changes).toContainEqual(
      expect.objectContaining({
        id: 'limpet',
        change: 'added',
        name: expect.objectContaining({ en: 'Limpet' }),
      }),
    );
    expect((await askPacks(host.url, 'packs')).body).toMatchObject({
      packs: [{ file: 'tide' }],
      folder: null,
    });

    const player = await visit(host.ownerUrl);
    const refusal = await player.ask('startSolo', {
      name: 'Ada',
      bots: 0,
      options: { ...QUICK, packs: ['bent'] },
    });
    expect(refusal).toEqual({
      code: 'packBroken',
      values: { problem: expect.stringContaining('units.json:4') },
    });
  });

  test('a zip is installed, replaced and removed, and the earlier ones are set aside', async () => {
    const host = await testHost();
    const folder = join(host.dataDir, 'packs');
    expect(await install(host.ownerUrl, packFiles('gift', 'One'))).toEqual({
      status: 200,
      body: { file: 'gift.zip' },
    });
    await install(host.ownerUrl, { ...packFiles('gift', 'One'), 'second.txt': '' });
    expect(readFileSync(join(folder, 'gift.zip')).includes('second.txt')).toBe(true);
    expect(readdirSync(join(folder, 'set-aside'))).toHaveLength(1);
    expect((await remove(host.ownerUrl, 'gift.zip')).status).toBe(204);
    expect(readdirSync(folder)).toEqual(['set-aside']);
  });

  test('a zip is refused if it is broken, too large, or has the id of a folder', async () => {
    const host = await testHost({ dataDir: folderWith({ work: packFiles('gift', 'Mine') }) });
    const post = (body) =>
      askPacks(host.ownerUrl, 'documents/packs/zip?file=a.zip', { method: 'POST', body });
    expect((await post('no zip')).body.code).toBe('packBroken');
    expect((await post(new Uint8Array(LIMITS.packBytes + 1))).body.code).toBe('packTooLarge');
    expect((await install(host.ownerUrl, { ...packFiles('b', 'B'), ...BAD_TIER })).body.code).toBe(
      'packBroken',
    );
    expect((await install(host.ownerUrl, packFiles('gift', 'Theirs'))).body.code).toBe('packInTheWay');
    expect((await remove(host.ownerUrl, '../owner.json')).body.code).toBe('noSuchPack');
    expect(readdirSync(join(host.dataDir, 'packs'))).toEqual(['work']);
  });

  test("a guest changes nothing, even with the owner's token", async () => {
    const host = await testHost({ dataDir: folderWith({ work: packFiles('work', 'Mine') }) });
    const [ada] = await lobby(host);
    for (const address of [host.url, `${new URL(ada.room.links[0]).origin}/${new URL(host.ownerUrl).hash}`]) {
      const answers = [
        install(address, packFiles('gift', 'G')),
        remove(address, 'work'),
        writeOwn(address, {}),
      ];
      for (const { body } of await Promise.all(answers)) expect(body).toEqual({ code: 'ownerOnly' });
    }
    expect(readdirSync(join(host.dataDir, 'packs'))).toEqual(['work']);
  });

  test("the player's own pack is written only where maps and trials lie, and only if it is sound", async () => {
    const host = await testHost();
    const own = join(host.dataDir, 'packs/my-pack');
    expect((await writeOwn(host.ownerUrl, { '../../owner.json': {} })).status).toBe(422);
    expect((await writeOwn(host.ownerUrl, { 'data/trials.json': [{ id: 'x' }] })).body.code).toBe(
      'packBroken',
    );
    expect(existsSync(own)).toBe(false);

    const trial = { ...ruleset.source.files['data/trials.json'][0], id: 'mine' };
    expect((await writeOwn(host.ownerUrl, { 'data/trials.json': [trial] })).status).toBe(204);
    const { id } = JSON.parse(readFileSync(join(own, 'pack.json'), 'utf8')).data;
    expect(id).toMatch(/^my-pack-[\da-f]{6}$/);
    const player = await soloRun(host, { ...QUICK, trial: 'mine', packs: [id] });
    expect(player.view.trial.id).toBe('mine');
  });

  test('a file of it that the host did not write is set aside, and one that it did is not', async () => {
    const trials = (id) => ({ 'data/trials.json': [{ ...ruleset.source.files['data/trials.json'][0], id }] });
    const host = await testHost();
    const path = join(host.dataDir, 'packs/my-pack/data/trials.json');
    const aside = join(host.dataDir, 'packs/set-aside');
    for (const id of ['first', 'second']) await writeOwn(host.ownerUrl, trials(id));
    expect(existsSync(aside)).toBe(false);

    const byHand = readFileSync(path, 'utf8').replace('"second"', '"by-hand"');
    writeFileSync(path, byHand);
    expect((await writeOwn(host.ownerUrl, trials('third'))).status).toBe(204);
    expect(readFileSync(join(aside, readdirSync(aside)[0], 'data/trials.json'), 'utf8')).toBe(byHand);
  });

  test('a pack with data names no entry in another language until it is on', async () => {
    const german = { 'text/de/roster.json': JSON.stringify({ units: { rivet: { name: 'Niete' } } }) };
    const host = await testHost({
      dataDir: folderWith({ gift: { ...packFiles('gift', 'One'), 'data/units.json': '[]', ...german } }),
    });
    expect((await askPacks(host.ownerUrl, 'packs')).body.packs[0].problems).toEqual([]);
    expect((await askPacks(host.ownerUrl, 'packs/languages')).body).toEqual([]);

    await install(host.ownerUrl, { ...packFiles('german', 'One'), ...german });
    expect((await askPacks(host.ownerUrl, 'packs/languages')).body).toHaveLength(1);
  });
});

describe('a room with packs', () => {
  const PACKS = { low: packFiles('low', 'Low'), high: packFiles('high', 'High', { needs: ['low'] }) };

  test('it has what they need, and they reach its guests, with progress, but no other room and no daily', async () => {
    const host = await testHost({ dataDir: folderWith(PACKS) });
    const [ada, bo] = await lobby(host, ['Bo']);
    await done(bo.ask('lobbyReady', { ready: true }));
    await done(ada.lead('options', { options: { ...QUICK, packs: ['high'] } }));
    expect(ada.room.options.packs).toEqual(['low', 'high']);
    expect(ada.room.members[1].ready).toBe(false);
    await until(() => bo.shown.ruleset.packs.length > 0);
    expect(unitNameIn(bo.shown.ruleset)).toBe('High');

    expect(bo.percents).toEqual(bo.percents.toSorted((a, b) => a - b));
    expect([bo.percents[0], bo.percents.at(-1), bo.link.rulesetPercent]).toEqual([0, 100, null]);
    expect(bo.percents.length).toBeGreaterThan(2);

    const [cy] = await lobby(host);
    expect(cy.room.ruleset).toBe(ruleset.id);
    const { rooms } = (await askPacks(host.url, 'rooms')).body;
    expect(rooms.map(({ packs }) => packs)).toEqual([['The low pack', 'The high pack'], undefined]);

    await done(ada.lead('options', { options: { ...ada.room.options, daily: '2026-03-01' } }));
    expect(ada.room).toMatchObject({
      ruleset: ruleset.id,
      options: expect.not.objectContaining({ packs: ['low', 'high'] }),
    });
  });
});

test('a pack from --pack is on in new runs, reloads, has its mistake told to each page, and leaves a save that outlasts it', async () => {
  const folder = writePack(tempFolder(), packFiles('work', 'First'));
  const host = await testHost({ packPaths: [folder], timing: { watchPacksMs: 10 } });
  const maker = await soloRun(host);
  const [leader] = await lobby(host);
  const firstRuleset = leader.room.ruleset;
  expect((await soloRun(host, { ...QUICK, packs: [] })).room.ruleset).toBe(ruleset.id);
  const told = (page, code) => until(() => page.notices.find((notice) => notice.code === code));

  writePack(folder, BAD_TIER);
  expect((await told(maker, 'packMistake')).values.problem).toContain('data/units.json:4: [0].tier');
  await told(await visit(host.ownerUrl), 'packMistake');

  writePack(folder, packFiles('work', 'Second'));
  rmSync(join(folder, 'data'), { recursive: true });
  await told(maker, 'packsReloaded');
  await until(() => leader.room.ruleset !== firstRuleset);
  await until(() => maker.shown?.ruleset);
  expect(unitNameIn(maker.shown.ruleset)).toBe('First');

  const { replay } = readReplay(await maker.link.replay());
  expect(replay).toMatchObject({ ruleset: maker.room.ruleset, summary: { packs: ['The work pack'] } });

  await done(maker.send('reroll'));
  const { credits } = maker.seat;
  await done(maker.lead('reloadPacks'));
  await until(() => unitNameIn(maker.shown.ruleset) === 'Second');
  expect(maker.seat.credits).toBe(credits);

  const { code } = maker.room;
  await host.close();
  const again = await visit((await testHost({ dataDir: host.dataDir })).ownerUrl);
  expect((await again.listSaves()).find(({ id }) => id === code).packs).toEqual(['The work pack']);
  await done(again.link.enter({ type: 'continue', code }));
  expect([unitNameIn(again.shown.ruleset), again.seat.credits]).toEqual(['Second', credits]);
});
