import { describe, expect, test } from 'vitest';
import { takeOverAt } from '../../../electron/cli/takeOver.ts';
import { hashState } from '../../../sim/hash.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { builtInArmy } from '../../../sim/workshop/army.ts';
import { opened } from '../../sim/replay/recordings.ts';
import { ruleset } from '../../support/ruleset.ts';
import { OPTIONS, until } from './support/client.ts';
import { coopRun, done, lobby, soloRun, startBattle, tempFolder, testHost, visit } from './support/hosts.ts';
import { NAMED_STEPS } from '../../../content/schema/terms.ts';

const SKIRMISH = { ...OPTIONS, mode: 'skirmish' };

function askReplays(host, file = '', method = 'GET') {
  const authorization = `Bearer ${new URL(host.ownerUrl).hash.replace('#owner=', '')}`;
  return fetch(`${host.url}api/documents/replays/${file}`, { method, headers: { authorization } });
}

const listOf = async (host) => (await askReplays(host)).json();

async function replaySentTo(player) {
  const text = await player.link.replay();
  expect(text).toBeTypeOf('string');
  return text;
}

/** With an empty board, each round leaks. */
async function skipRound(player) {
  if (player.view.draft) await done(player.send('pick', { choice: player.view.draft.highlight }));
  await done(player.send('ready', { ready: true }));
  await done(player.send('skipBattle'));
  await until(() => player.view.phase !== 'battle');
}

describe("a host's recording", () => {
  test('of a run that was taken over from a bot goes back to its start', async () => {
    const player = await visit((await testHost(takeOverAt(ruleset, 2, '1', NAMED_STEPS.easy))).ownerUrl);
    await done(player.ask('continue', { code: player.greeting.landIn }));
    await skipRound(player);
    expect(opened(await replaySentTo(player)).battleList.battles.map(({ round }) => round)).toEqual([1, 2]);
  });

  test('goes on across a kill in mid-battle, and is kept when the run ends', async () => {
    const first = await testHost();
    const before = await soloRun(first);
    await startBattle([before]);
    await done(before.send('pause', { paused: true }));

    const second = await testHost({ dataDir: tempFolder(first.dataDir) });
    const player = await visit(second.ownerUrl);
    await done(player.ask('continue', { code: before.room.code }));
    await done(player.send('skipBattle'));
    await until(() => player.view.phase !== 'battle');
    while (!player.view.results) await skipRound(player);

    const [{ file, summary }, ...others] = await listOf(second);
    expect([summary.outcome, summary.round, others]).toEqual(['lost', player.view.round, []]);
    const text = await (await askReplays(second, file)).text();
    expect(readReplay(text).replay.hash).toBe(hashState(second.matches[0].state));
    expect(opened(text).battleList.battles).toHaveLength(player.view.history.length);
  });

  test('is kept when the run is abandoned, until its owner deletes it', async () => {
    const host = await testHost();
    const player = await soloRun(host);
    await skipRound(player);
    await done(player.ask('quit'));
    const [{ file, summary }] = await listOf(host);
    expect(summary).toMatchObject({ outcome: 'unfinished', round: 2, seed: '7', difficulty: 'easy' });

    expect((await fetch(`${host.url}api/documents/replays/${file}`, { method: 'DELETE' })).status).toBe(403);
    expect((await askReplays(host, '..%2Ftickets.json')).status).toBe(404);
    await askReplays(host, file, 'DELETE');
    expect(await listOf(host)).toEqual([]);
  });

  test('is sent to a guest who asks, with a seat that changed hands in it', async () => {
    const [leader, guest, quitter] = await coopRun(await testHost(), ['Bo', 'Cy']);
    await done(quitter.ask('quit'));
    await startBattle([leader, guest]);
    const text = await replaySentTo(guest);
    expect(text).toContain('handOver');
    expect(opened(text).battleList.battles).toHaveLength(1);
  });

  test('of a Skirmish holds each bout', async () => {
    const host = await testHost();
    const player = await soloRun(host, SKIRMISH, 1);
    await done(player.send('muster', { army: builtInArmy(ruleset.armies.all[0]) }));
    for (const bout of [1, 2]) {
      if (bout > 1) await done(player.send('ready', { ready: true }));
      await done(player.send('ready', { ready: true }));
      await done(player.send('skipBattle'));
      await until(() => player.link.state.skirmish.report);
    }
    const [{ file, summary }, ...others] = await until(async () => {
      const list = await listOf(host);
      return list[0]?.summary.round === 2 && list;
    });
    expect([summary.outcome, others]).toEqual(['scored', []]);
    expect(opened(await (await askReplays(host, file)).text()).battleList.battles).toHaveLength(2);
  });

  test('is withheld while two players place their armies unseen', async () => {
    const [leader, guest] = await lobby(await testHost(), ['Bo'], SKIRMISH);
    await done(guest.ask('lobbyReady', { ready: true }));
    await done(leader.lead('start'));
    expect(await guest.ask('replay')).toEqual({ code: 'armiesHidden' });
  });
});
