import { beforeAll, expect, test } from 'vitest';
import { foughtOut, modesStartingAt, prepBeforeWarden } from '../../support/actEnd.ts';
import { until } from './support/client.ts';
import { coopRun, done, tempFolder, testHost, visit } from './support/hosts.ts';

let atRoute;
beforeAll(() => {
  atRoute = foughtOut(prepBeforeWarden(2));
});

async function teamAtRoute() {
  const host = await testHost({ modes: modesStartingAt(atRoute) });
  const [ada, bo] = await coopRun(host);
  return { host, ada, bo, sites: ada.view.route.sites };
}

const takePrize = (player) => done(player.send('pick', { choice: player.view.own.prizes[0] }));

async function siteReachedBy(player) {
  await until(() => player.view.route === null);
  return player.view.sites.at(-1);
}

test('a guest’s claim to lead does not break a tie', async () => {
  const { ada, bo, sites } = await teamAtRoute();
  await done(ada.send('vote', { site: 1 }));
  await done(bo.send('vote', { site: 2, leads: true }));
  for (const player of [ada, bo]) await takePrize(player);
  expect(await siteReachedBy(bo)).toEqual(sites[1]);
});

test('the leader breaks a tie from any seat, whatever their page sends', async () => {
  const { ada, bo, sites } = await teamAtRoute();
  await done(ada.lead('promote', { member: bo.room.you }));
  await done(ada.send('vote', { site: 1 }));
  await done(bo.send('vote', { site: 2, leads: false }));
  for (const player of [ada, bo]) await takePrize(player);
  expect(await siteReachedBy(ada)).toEqual(sites[2]);
});

test('a host that is killed at the choice keeps the sites, a vote, its leader and a prize', async () => {
  const { host, ada, bo, sites } = await teamAtRoute();
  await done(ada.lead('promote', { member: bo.room.you }));
  await done(bo.send('vote', { site: 2 }));
  await takePrize(ada);
  await until(() => ada.view.own.prizes.length === 0);
  await until(() => JSON.stringify(ada.view.seats) === JSON.stringify(bo.view.seats));

  // The folder is copied while its host runs, so it holds what a kill would leave.
  const restarted = await testHost({ dataDir: tempFolder(host.dataDir) });
  const adaAgain = await visit(restarted.ownerUrl, { ticket: ada.ticket });
  const boAgain = await visit(adaAgain.room.links[0], { ticket: bo.ticket });
  expect(adaAgain.view).toEqual(ada.view);
  expect(boAgain.view).toEqual(bo.view);
  expect(adaAgain.view.route.votes).toEqual([null, 2]);

  await done(adaAgain.send('vote', { site: 1 }));
  await takePrize(boAgain);
  expect(await siteReachedBy(adaAgain)).toEqual(sites[2]);
});
