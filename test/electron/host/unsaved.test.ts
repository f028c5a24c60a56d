import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { until } from './support/client.ts';
import { asOwner, blockFile } from './support/files.ts';
import { coopRun, done, soloRun, startBattle, tempFolder, testHost, visit } from './support/hosts.ts';

const codesOf = ({ notices }) => notices.map(({ code }) => code);

/** Its last purchase was acknowledged while the disk refused both of its files. */
async function refusedRun(options) {
  const host = await testHost(options);
  const player = await soloRun(host);
  const { code } = player.room;
  const menders = ['journal', 'json'].map((kind) => blockFile(join(host.dataDir, `runs/${code}.${kind}`)));
  await done(player.send('buy', { slot: 0 }));
  return { host, player, code, view: player.view, mend: () => menders.map((mend) => mend()) };
}

async function continued(dataDir, code) {
  const player = await visit((await testHost({ dataDir })).ownerUrl);
  await done(player.ask('continue', { code }));
  return [player.view, player.notices];
}

test('leaving says what is unsaved, and the host saves it by itself once it can', async () => {
  const { host, player, code, view, mend } = await refusedRun({ timing: { retrySaveMs: 10 } });
  await done(player.ask('leave'));
  expect(player.notices.at(-1)).toEqual({ code: 'leftUnsaved', values: { round: 1, cause: 'EISDIR' } });
  expect(host.unsaved.list()).toEqual([{ kind: 'run', name: code, round: 1, cause: 'EISDIR' }]);
  mend();
  await until(() => codesOf(player).includes('saveRecovered'));
  expect(await continued(tempFolder(host.dataDir), code)).toEqual([view, []]);
});

test('a guest who leaves is told too, and hears when it is saved', async () => {
  const host = await testHost();
  const [, bo] = await coopRun(host);
  const mend = blockFile(join(host.dataDir, `runs/${bo.room.code}.journal`));
  await done(bo.send('buy', { slot: 0 }));
  await done(bo.ask('leave'));
  expect(codesOf(bo)).toEqual(['saveFailed', 'leftUnsavedOnHost']);
  mend();
  await host.unsaved.retry();
  await until(() => bo.notices.length > 2);
  expect(codesOf(bo).slice(2)).toEqual(['saveRecovered']);
});

test('Continue goes on from memory while the disk still refuses', async () => {
  const { host, player, code, view, mend } = await refusedRun();
  await done(player.ask('leave'));
  await done(player.ask('continue', { code }));
  expect(player.view).toEqual(view);
  await done(player.send('reroll'));
  mend();
  expect(await host.unsaved.retry()).toEqual([]);
  expect(await continued(tempFolder(host.dataDir), code)).toEqual([player.view, []]);
});

test('what a closed host saves elsewhere is a data folder, and can be copied over the old one', async () => {
  const { host, code, view, mend } = await refusedRun();
  await host.close();
  const copy = await host.unsaved.saveTo(tempFolder());
  mend();
  cpSync(copy, host.dataDir, { recursive: true });
  for (const dataDir of [copy, host.dataDir]) expect(await continued(dataDir, code)).toEqual([view, []]);
});

test("the page's file opens again, beside the older save of the same run", async () => {
  const { host, code, view, mend } = await refusedRun();
  const body = await (await asOwner(host, `storage/unsaved/${code}`)).text();
  await host.close();
  mend();

  const next = await testHost({ dataDir: host.dataDir });
  const post = (text) => asOwner(next, 'storage/runs', { method: 'POST', body: text });
  expect(await (await post(body.slice(0, 900))).json()).toEqual({ code: 'documentGarbled' });
  expect((await post(body)).status).toBe(204);
  const [added, older] = await (await visit(next.ownerUrl)).listSaves();
  expect(older.id).toBe(code);
  expect(await continued(tempFolder(host.dataDir), added.id)).toEqual([view, []]);
});

test('a replay that could not be written is kept, and written later', async () => {
  const host = await testHost();
  const player = await soloRun(host);
  writeFileSync(join(host.dataDir, 'replays'), 'a file where the folder should be');
  await startBattle([player]);
  await until(() => player.frames.at(-1).frame.tick > 0);
  await done(player.ask('quit'));
  const [{ kind, name }] = await (await asOwner(host, 'storage/unsaved/')).json();
  const text = await (await asOwner(host, `storage/unsaved/${name}`)).text();
  rmSync(join(host.dataDir, 'replays'));
  expect([kind, await host.unsaved.retry()]).toEqual(['replay', []]);
  expect(await (await asOwner(host, `replays/${name}`)).json()).toEqual(JSON.parse(text));
});
