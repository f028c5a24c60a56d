import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { Awards } from '../../../electron/host/room/awards.ts';
import { mergeRecords } from '../../../sim/record/merge.ts';
import { recordFromFile } from '../../../sim/record/sharing.ts';
import { earnedInReplay } from '../../../sim/record/fromReplay.ts';
import { readReplay } from '../../../sim/replay/reading.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { MODES_AT_LAST_ASSAULT } from '../../support/lastAssault.ts';
import { ruleset } from '../../support/ruleset.ts';
import { until } from './support/client.ts';
import { coopRun, done, joinRoom, soloRun, tempFolder, testHost, visit } from './support/hosts.ts';

const hostAtLastAssault = () => testHost({ modes: MODES_AT_LAST_ASSAULT, battleSpeed: 100 });

/** Keeps what the page is sent. Unless it `stores`, it never says that it has. */
function listen(player, stores = true) {
  const sent = [];
  player.socket.on('earned', (text, stored) => {
    sent.push(recordFromFile(text).data);
    if (stores) stored();
  });
  return sent;
}

async function finish(present) {
  for (const player of present) await done(player.send('ready', { ready: true }));
  await until(() => present.every(({ view }) => view.results));
}

test('each player of a team is sent their own seat of one run, and a spectator nothing', async () => {
  const players = await coopRun(await hostAtLastAssault());
  const spectator = await joinRoom(players[0], 'Cy');
  const [toAda, toBo, toCy] = [...players, spectator].map((player) => listen(player));
  await finish(players);
  await until(() => toAda.length > 0 && toBo.length > 0);
  const id = players[0].room.run;
  expect([...toAda, ...toBo].flatMap(({ runs }) => runs)).toMatchObject(
    [0, 1].map((seat) => ({ id, seat, won: true })),
  );

  for (const player of [...players, spectator]) await player.listSaves([player.ticket]);
  const later = await visit(players[0].room.links[0]);
  const toLater = listen(later);
  await later.listSaves([...players, spectator].map(({ ticket }) => ticket));
  expect([toAda.length, toBo.length, toCy.length, toLater.length]).toEqual([1, 1, 0, 0]);
});

test('one who was cut off at the end gets it when the room is gone and the host has been restarted', async () => {
  const first = await hostAtLastAssault();
  const [ada, bo] = await coopRun(first);
  const { ticket } = bo;
  await done(bo.send('ready', { ready: true }));
  bo.close();
  await finish([ada]);
  await done(ada.ask('quit'));
  await first.close();

  const second = await testHost({ dataDir: first.dataDir });
  const [back, stranger] = [await visit(second.url), await visit(second.url)];
  const [toBo, toStranger] = [listen(back), listen(stranger)];
  await stranger.listSaves([{ token: 'another' }]);
  expect(await back.ask('rejoin', { ticket })).toEqual({ code: 'seatLost' });
  expect(toBo).toMatchObject([{ runs: [{ seat: 1, won: true, players: ['Ada', 'Bo'] }] }]);
  expect(toStranger).toEqual([]);
});

test('a run is one run through a kill at its results, a page that stored nothing, and its replay', async () => {
  const first = await testHost();
  const player = await soloRun(first);
  const sent = listen(player, false);
  while (!player.view.results) {
    if (player.view.draft) await done(player.send('pick', { choice: player.view.draft.highlight }));
    if (player.view.route) await done(player.send('vote', { site: 0 }));
    await done(player.send('ready', { ready: true }));
    await done(player.send('skipBattle'));
    await until(() => player.view.phase !== 'battle');
  }
  await player.listSaves([player.ticket]);
  const { replay } = readReplay(await player.link.replay());
  await done(player.ask('watch', { seat: 0 }));

  const again = await visit((await testHost({ dataDir: tempFolder(first.dataDir) })).ownerUrl);
  const sentAgain = listen(again);
  await done(again.ask('continue', { code: player.room.code }));
  expect([sent.length, sentAgain.length > 0]).toEqual([1, true]);
  const [{ runs }] = sent;
  expect(runs).toMatchObject([{ won: false, id: again.room.run }]);
  expect(mergeRecords(...sent, ...sentAgain, earnedInReplay(ruleset, replay, ['Ada'])).runs).toEqual(runs);
});

test("teammates are told a player's livery and beacon, and the match is not", async () => {
  const host = await testHost();
  const [ada, bo] = await coopRun(host);
  const before = JSON.stringify(host.matches[0].state);
  const cosmetics = { livery: 'beacon-held', beacon: 'summit' };
  await done(bo.ask('wear', { cosmetics }));
  await expect.poll(() => ada.room.members.map((member) => member.cosmetics)).toEqual([{}, cosmetics]);
  expect(JSON.stringify(host.matches[0].state)).toBe(before);
});

test("no number of tries at a trial pushes out another player's run", async () => {
  const { runs } = recordFromFile(
    readFileSync(join(import.meta.dirname, 'fixtures/record-1/record.json'), 'utf8'),
  ).data;
  const [ada, bo] = ['a', 'b'].map((digit) => digit.repeat(64));
  const awards = new Awards(tempFolder(), expect.unreachable, expect.unreachable, 1000);
  awards.add([{ holder: ada, record: { runs, trials: [] } }]);
  for (let tries = 0; tries <= LIMITS.unclaimedRuns; tries++)
    awards.add([{ holder: bo, record: { runs: [], trials: [{ id: 'first', medal: 1 + (tries % 3) }] } }]);
  await awards.close();

  const sent = [];
  for (const holder of [ada, bo])
    awards.deliver({ send: (_, text) => sent.push(recordFromFile(text).data) }, [holder]);
  expect(sent).toMatchObject([{ runs }, { trials: [{ id: 'first', medal: 3 }] }]);
});
