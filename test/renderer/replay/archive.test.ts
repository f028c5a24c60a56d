import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { FIRST_RELEASE_RULESET_ID } from '../../../content/releases/firstRelease.ts';
import { formatDocument } from '../../../sim/stored/documents.ts';
import { fileNameOf, REPLAY } from '../../../sim/replay/format.ts';
import { VERSION } from '../../../sim/protocol/version.ts';
import { withPackedRuleset } from '../../../sim/replay/replayRuleset.ts';
import { testHost } from '../../electron/host/support/hosts.ts';
import { changedRuleset } from '../../support/changedPack.ts';
import { ruleset } from '../../support/ruleset.ts';
import { openBrowser } from '../support.ts';

const summary = {
  mode: 'expedition',
  difficulty: 'easy',
  seed: '1',
  outcome: 'lost',
  round: 1,
  rounds: 8,
  seats: [],
};
const replayAt = (startedAt) => ({
  rules: VERSION,
  ruleset: 'a'.repeat(64),
  startedAt,
  summary,
  tape: { startedAt },
  lastCheck: null,
  hash: 'h',
  seal: 's',
});

async function openTab() {
  vi.resetModules();
  (await import('../../../renderer/shownRuleset.ts')).setOwnRuleset(ruleset);
  const archive = await import('../../../renderer/replay/archive.ts');
  const { openRulesetOf } = await import('../../../renderer/replay/rulesets.ts');
  return {
    ...archive,
    keepReplay: (replay, file = fileNameOf(replay)) => archive.restoreReplay({ replay, file }),
    openRulesetOf,
    listed: async () => (await archive.listReplays()).map(({ startedAt }) => startedAt),
  };
}

test('a browser keeps its 13th replay beside the 12 that an earlier version stored', async () => {
  const twelve = Array.from({ length: 12 }, (_, index) => 12 - index);
  const old = JSON.stringify({ format: 'last-plateau/replays', version: 1, data: twelve.map(replayAt) });
  const { local } = openBrowser(undefined, { 'last-plateau/replays': old });
  await (await openTab()).keepReplay(replayAt(13));
  const tab = await openTab();
  expect(await tab.listed()).toEqual([13, ...twelve]);
  expect(await tab.fetchReplay(fileNameOf(replayAt(1)))).toBe(
    formatDocument(REPLAY, { ...replayAt(1), ruleset: FIRST_RELEASE_RULESET_ID }),
  );
  expect(local.size).toBe(0);
});

test("a browser's list follows a replay that is replaced or damaged after it was listed", async () => {
  const { store } = openBrowser();
  const tab = await openTab();
  for (const startedAt of [1, 2]) await tab.keepReplay(replayAt(startedAt));
  expect(await tab.listed()).toEqual([2, 1]);
  await tab.keepReplay({ ...replayAt(3), seal: 't' }, fileNameOf(replayAt(1)));
  await store(`replays/${fileNameOf(replayAt(2))}`, formatDocument(REPLAY, replayAt(2)).slice(0, -1));
  expect(await tab.listed()).toEqual([3]);
});

test("a newer game's replay hides no other in a browser, and is not written over", async () => {
  const { store, stored } = openBrowser();
  const name = `replays/${fileNameOf(replayAt(1))}`;
  const newer = JSON.stringify({ format: 'last-plateau/replay', version: 99, data: null });
  await store(name, newer);
  const tab = await openTab();
  await tab.keepReplay(replayAt(2));
  await expect(tab.keepReplay(replayAt(1))).rejects.toThrow('documentNewer');
  expect(await tab.listed()).toEqual([2]);
  expect((await stored())[name]).toBe(newer);
});

test.each([
  ['a browser', async () => openBrowser()],
  ["the owner's window", async () => openBrowser((await testHost()).ownerUrl)],
])('in %s, a deleted replay is put back whole and under its own name', async (_, open) => {
  await open();
  const tab = await openTab();
  await tab.keepReplay(replayAt(1), 'mine.replay.json');
  await tab.deleteReplay('mine.replay.json');
  expect(await tab.listed()).toEqual([]);
  await tab.restoreReplay(tab.useDeletedReplays.getState().deleted[0]);
  expect(await tab.fetchReplay('mine.replay.json')).toBe(formatDocument(REPLAY, replayAt(1)));
  expect(tab.useDeletedReplays.getState().deleted).toEqual([]);
});

/** Each opens a place to store in, and gives a function that reads what is stored there, by name. */
const PLACES = {
  'a browser': async () => openBrowser().stored,
  "the owner's window": async () => {
    const { ownerUrl, dataDir } = await testHost();
    openBrowser(ownerUrl);
    const names = () => readdirSync(dataDir, { recursive: true }).filter((name) => name.endsWith('.json'));
    return () => Object.fromEntries(names().map((name) => [name, readFileSync(join(dataDir, name), 'utf8')]));
  },
};

test.each(Object.entries(PLACES))(
  'in %s, replays share one stored copy of their ruleset',
  async (_, open) => {
    const stored = await open();
    const replays = [1, 2].map((startedAt) => ({ ...replayAt(startedAt), ruleset: changedRuleset.id }));
    const first = await openTab();
    for (const replay of replays) await first.keepReplay(withPackedRuleset(replay, changedRuleset));

    const { files } = withPackedRuleset(replays[0], changedRuleset).packedRuleset;
    const holders = Object.entries(await stored()).filter(([, text]) => text.includes(files));
    expect(holders.map(([name]) => name)).toEqual([expect.stringContaining(changedRuleset.id)]);
    const later = await openTab();
    expect(await later.listed()).toEqual([2, 1]);
    expect((await later.openRulesetOf(replays[0])).ruleset.id).toBe(changedRuleset.id);
    expect((await later.openRulesetOf(replayAt(3))).fault.code).toBe('rulesetMissing');
  },
);

test.each(Object.entries(PLACES))("in %s, a newer game's ruleset stays in its replay", async (_, open) => {
  await open();
  const replay = { ...replayAt(1), packedRuleset: { id: 'a'.repeat(64), version: 99, files: '' } };
  const tab = await openTab();
  await tab.keepReplay(replay);
  expect(await tab.fetchReplay(fileNameOf(replay))).toBe(formatDocument(REPLAY, replay));
});
