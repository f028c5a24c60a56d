import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { prepOfSolution } from '../../../sim/bots/trialPrep.ts';
import { opened } from '../../sim/replay/recordings.ts';
import { ruleset } from '../../support/ruleset.ts';
import { OPTIONS, until } from './support/client.ts';
import { done, soloRun, testHost, visit } from './support/hosts.ts';

const TRIAL = { ...OPTIONS, trial: 'in-the-road' };

function askReplays(host, file = '') {
  const authorization = `Bearer ${new URL(host.ownerUrl).hash.replace('#owner=', '')}`;
  return fetch(`${host.url}api/documents/replays/${file}`, { headers: { authorization } });
}

async function attempt(player) {
  await done(player.send('ready', { ready: true }));
  await done(player.send('skipBattle'));
  await until(() => player.view.phase === 'results');
}

test('however often a trial is tried, it leaves no save and one replay: that of its best medal', async () => {
  const host = await testHost();
  const winner = await soloRun(host, TRIAL);
  await attempt(winner);
  await done(winner.send('retry'));
  for (const { type, ...fields } of prepOfSolution(ruleset.trials.get(TRIAL.trial)))
    await done(winner.send(type, fields));
  await attempt(winner);
  await done(winner.ask('leave'));

  const loser = await soloRun(host, TRIAL);
  await attempt(loser);
  await done(loser.ask('leave'));

  const listed = await (await askReplays(host)).json();
  expect(listed.map(({ summary }) => summary.trial)).toEqual([{ id: TRIAL.trial, medal: 3 }]);
  const { battles } = opened(await (await askReplays(host, listed[0].file)).text()).battleList;
  expect(battles.map(({ outcome }) => outcome.fields[0].leaks.length)).toEqual([3, 0]);
  await expect.poll(() => readdir(join(host.dataDir, 'runs'))).toEqual([]);
});

test('a trial that does not exist, or one with bots, is refused', async () => {
  const player = await visit((await testHost()).ownerUrl);
  const start = (options, bots) => player.ask('startSolo', { name: 'Ada', options, bots });
  expect(await start({ ...TRIAL, trial: 'no-such' }, 0)).toEqual({
    code: 'badRequest',
    values: { field: 'options.trial' },
  });
  expect(await start(TRIAL, 1)).toEqual({ code: 'trialIsSolo' });
});
