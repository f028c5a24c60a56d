import { cpSync, mkdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { recordToFile } from '../../sim/record/sharing.ts';
import { tempFolder, testHost } from '../electron/host/support/hosts.ts';
import { RELEASE } from '../release/fixture.ts';
import { entry, recordOf } from '../sim/record/runs.ts';
import { ruleset } from '../support/ruleset.ts';
import { openBrowser } from './support.ts';

const { played } = vi.hoisted(() => ({ played: [] }));

// Node has no web worker. What one would make of a replay is tested in `test/sim/record`.
vi.mock('../../renderer/replay/replayWorker.ts', () => ({
  inOwnReplayWorker: async (job) =>
    job({ earned: (_, replay, names) => played.push({ replay, names }) && null }),
}));

async function openTab() {
  vi.resetModules();
  vi.stubGlobal('navigator', { languages: [] });
  vi.stubGlobal('matchMedia', () => ({ matches: false, addEventListener() {} }));
  (await import('../../renderer/shownRuleset.ts')).setOwnRuleset(ruleset);
  const tab = await import('../../renderer/record/record.ts');
  await tab.readRecord();
  const record = () => tab.useRecord.getState().record;
  await expect.poll(() => record().unreadReplays).toEqual([]);
  return { ...tab, record };
}

test("a browser's two tabs add to one record, and neither adds a run twice", async () => {
  openBrowser();
  const tabs = [await openTab(), await openTab()];
  const taken = tabs.flatMap((tab, index) =>
    [index, 7].map((run) => tab.takeEarned(recordToFile(recordOf(entry(run))))),
  );
  await Promise.all(taken);
  expect(await tabs[0].takeEarned('{"format":"last-plateau/record"')).toBe(false);
  expect((await openTab()).record().runs.map(({ seed }) => seed)).toEqual(['0', '1', '7']);
});

test("a newer game's record is not written over, and the host is not told that its run is stored", async () => {
  const { store, stored } = openBrowser();
  const newer = JSON.stringify({ format: 'last-plateau/record', version: 99, data: null });
  await store('record', newer);
  const tab = await openTab();
  expect(await tab.takeEarned(recordToFile(recordOf(entry(1))))).toBe(false);
  expect([tab.record().runs.length, (await stored()).record]).toEqual([1, newer]);
});

test('the finished runs among the replays are read once, and a replay that comes later is not', async () => {
  const dataDir = tempFolder();
  mkdirSync(join(dataDir, 'replays'));
  const bring = (name) =>
    cpSync(join(RELEASE, `data/replays/${name}.replay.json`), join(dataDir, `replays/${name}.replay.json`));
  ['expedition-1798578743439', 'expedition-1798578394519', 'skirmish-1798578339409'].forEach(bring);
  openBrowser((await testHost({ dataDir })).ownerUrl);
  await openTab();
  // The page shows a change before it is stored.
  await expect
    .poll(() => JSON.parse(readFileSync(join(dataDir, 'record.json'), 'utf8')).data.unreadReplays)
    .toEqual([]);
  bring('expedition-1798578340093');
  await openTab();
  expect(played).toMatchObject([{ replay: { summary: { outcome: 'lost' } }, names: ['Commander', 'Zoë'] }]);
});
