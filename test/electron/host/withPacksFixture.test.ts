/** What packs, the map editor and the ladder added to the stored formats. The fixture is never made again. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { readPackAt } from '../../../electron/host/storage/packFiles.ts';
import { openProfile } from '../../../electron/host/storage/profile.ts';
import { Rulesets } from '../../../electron/host/storage/rulesets.ts';
import { verifyReplay } from '../../../sim/replay/playback.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { applied } from '../../sim/packs/packs.ts';
import { ruleset } from '../../support/ruleset.ts';
import { until } from './support/client.ts';
import { done, tempFolder, testHost, visit } from './support/hosts.ts';
import { textsIn, WITH_PACKS } from './support/withPacks.ts';

const PACKS = ['Version One', 'My pack'];
const DRAWN = expect.stringMatching(/^drawn-/);

test("a run with packs, a pack's trial and a drawn one are listed and go on, though the packs are gone", async () => {
  const dataDir = tempFolder(WITH_PACKS);
  rmSync(join(dataDir, 'packs'), { recursive: true });
  const player = await visit((await testHost({ dataDir })).ownerUrl);
  const saves = await player.listSaves();
  const listed = saves.map(({ packs, step, round, trial, trialName }) => ({
    packs,
    step,
    round,
    trial,
    trialName,
  }));
  expect(listed).toEqual(
    expect.arrayContaining([
      { packs: PACKS, step: 8, round: 2 },
      { packs: PACKS, step: 1, round: 1, trial: DRAWN, trialName: 'Zoë 的路' },
      { step: 1, round: 1, trial: DRAWN },
    ]),
  );
  for (const { id, packs = [], round } of saves) {
    await done(player.link.enter({ type: 'continue', code: id }));
    await until(() => player.shown?.room?.code === id && player.shown.view);
    expect(player.shown.ruleset.packs.map(({ name }) => name)).toEqual(packs);
    await done(player.send('ready', { ready: true }));
    await done(player.send('skipBattle'));
    await until(() => player.view.trial?.last ?? player.view.history.length === round);
    await done(player.ask('leave'));
  }
  expect(player.notices).toEqual([]);
});

test('the replays of a run and a trial with packs pass their checks', async () => {
  const rulesets = new Rulesets(WITH_PACKS, ruleset);
  const replays = textsIn('replays').map((text) => readReplay(text).replay);
  expect(replays.map(({ summary }) => summary)).toEqual(
    [{ step: 8, twists: ['sappers'] }, { trial: { id: DRAWN, name: 'Zoë 的路', medal: 3 } }].map((fields) =>
      expect.objectContaining({ packs: PACKS, ...fields }),
    ),
  );
  for (const replay of replays) {
    const { data } = await rulesets.find(replay.ruleset);
    expect(verifyReplay(data, replay).fault).toBeUndefined();
  }
});

test('the pack that the map editor wrote, and an installed zip, apply', async () => {
  const [zipped, own] = await Promise.all(
    ['version-one.zip', 'my-pack'].map((name) => readPackAt(join(WITH_PACKS, 'packs', name))),
  );
  const { packs } = applied(zipped, own).ruleset;
  expect(packs.map(({ name }) => name)).toEqual(PACKS);
  expect(packs[1].changes).toEqual(
    expect.arrayContaining(
      ['maps', 'trials'].map((kind) => ({ kind, id: DRAWN, change: 'added', fields: [] })),
    ),
  );
});

test("the record has the packs of a run and a medal, and the settings a gamepad's buttons", async () => {
  const profile = openProfile(tempFolder(WITH_PACKS), expect.unreachable);
  expect(await profile.get('record').read()).toMatchObject({
    runs: [{ packs: PACKS, step: 8, twists: ['sappers'], isOnLadder: false }],
    trials: [{ id: DRAWN, pack: expect.stringMatching(/^my-pack-/), medal: 3 }],
  });
  expect(await profile.get('settings').read()).toMatchObject({
    firstRun: false,
    tutorialOver: true,
    hintsSeen: 'refit lure',
    difficulty: 'hard',
    step: 8,
    length: 'short',
    buttons: { accept: 'b', back: 'a', reroll: 'none' },
  });
});
