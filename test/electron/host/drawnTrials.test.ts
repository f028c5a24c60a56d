import { expect, test } from 'vitest';
import { prepOfSolution } from '../../../sim/bots/trialPrep.ts';
import { drawnTrialOf } from '../../../sim/drawing/trial.ts';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { BEATEN } from '../../sim/drawing/drawings.ts';
import { opened } from '../../sim/replay/recordings.ts';
import { ruleset } from '../../support/ruleset.ts';
import { OPTIONS, until } from './support/client.ts';
import { done, soloRun, testHost, visit } from './support/hosts.ts';

const drawn = drawnTrialOf(ruleset, BEATEN);

test('a drawn trial is played by the ruleset of the host, and leaves a replay that plays', async () => {
  const host = await testHost();
  const player = await soloRun(host, { ...OPTIONS, drawn });
  for (const { type, ...fields } of prepOfSolution(BEATEN)) await done(player.send(type, fields));
  await done(player.send('ready', { ready: true }));
  await done(player.send('skipBattle'));
  await until(() => player.view.phase === 'results');
  expect(player.view.trial.best).toBe(3);
  await done(player.ask('leave'));

  const [folder, file] = [join(host.dataDir, 'replays'), 'trial-drawn.replay.json'];
  await expect.poll(() => readdir(folder).catch(() => [])).toContain(file);
  const { battles } = opened(await readFile(join(folder, file), 'utf8')).battleList;
  expect(battles.map(({ outcome }) => outcome.fields[0].leaks)).toEqual([[]]);
});

test('one that cannot be played is refused with its field, and so is one with bots', async () => {
  const player = await visit((await testHost()).ownerUrl);
  const start = (changes, bots = 0) =>
    player.ask('startSolo', { name: 'Ada', options: { ...OPTIONS, drawn: { ...drawn, ...changes } }, bots });
  const fieldOf = async (changes) => (await start(changes)).values.field;
  expect(await fieldOf({ machines: [{ unit: 'nobody' }] })).toBe('options.drawn.machines.0');
  expect(await fieldOf({ map: { ...drawn.map, beacon: 40 } })).toBe('options.drawn.map.beacon');
  expect(await fieldOf({ id: 'in-the-road' })).toBe('options.drawn.id');
  expect(await start({}, 1)).toEqual({ code: 'trialIsSolo' });
});
