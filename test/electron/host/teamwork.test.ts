import { describe, expect, test } from 'vitest';
import { until } from './support/client.ts';
import { done, testHost } from './support/hosts.ts';
import { censusOf, isAbroad, namingReserve, teamRun } from './support/team.ts';

test('a bot that is ready answers an offer and a wish by itself', async () => {
  const host = await testHost();
  const [ada, bo] = await teamRun(host, 2);
  const { state } = host.matches[0];
  // A bot takes a group only if it would then leak nothing.
  state.mixes[1] = state.mixes[0];
  await done(bo.send('ready', { ready: true }));
  await done(bo.ask('quit'));
  const census = censusOf(state);

  await done(ada.send('offerGroup', { group: 0 }));
  await until(() => ada.view.trades[0].to === 1 && ada.view.seats[1].ready);
  await done(ada.send('cancelTrade'));
  await until(() => ada.view.trades.length === 0);

  const [absent, sold] = state.seats.map(({ shop }) => shop.wares[0]);
  await done(ada.send('wish', { ware: absent, wanted: true }));
  await until(() => ada.seat.wishes[0].declines.length > 0);
  expect(ada.seat.wishes).toEqual([{ ...absent, declines: [{ seat: 1, reason: 'hasNone' }] }]);
  await done(ada.send('wish', { ware: sold, wanted: true }));
  expect(await until(() => ada.seat.gift)).toEqual({ by: 1, ware: sold });
  expect(censusOf(state)).toEqual(census);
});

/** Bo's ways out. A stand-in takes over from one who has left or dropped as soon as the room stops waiting. */
describe.each([
  ['leaves', (_, bo) => done(bo.ask('leave'))],
  ['drops', (_, bo) => bo.close()],
  ['quits', (_, bo) => done(bo.ask('quit'))],
  ['is kicked', (ada, bo) => done(ada.lead('kick', { member: bo.room.you }))],
  [
    'quits, and whose seat is closed',
    async (ada, bo) => {
      await done(bo.ask('quit'));
      await done(ada.lead('closeSeat', { seat: 1 }));
    },
  ],
])('a player who %s', (_, depart) => {
  async function team() {
    const host = await testHost({ timing: { longAbsenceMs: 0 } });
    host.playUntil(() => true);
    const [ada, bo, cy] = await teamRun(host, 3);
    const ready = (...players) =>
      Promise.all(players.map((each) => done(each.send('ready', { ready: true }))));
    return { host, ada, bo, cy, ready };
  }

  test('with an offer open does not keep the battle from starting', async () => {
    const { host, ada, bo, cy, ready } = await team();
    await done(bo.send('offerGroup', { group: 0 }));
    await depart(ada, bo);
    await ready(ada, cy);
    await until(() => ada.view.phase === 'battle');
    expect([ada.view.trades, host.logged]).toEqual([[], []]);
  });

  test('with a machine abroad leaves it to fight there, and the round ends', async () => {
    const { host, ada, bo, cy, ready } = await team();
    await done(bo.link.command(namingReserve(bo)));
    await ready(ada, bo, cy);
    await done(bo.send('sendReserve'));
    host.playUntil(isAbroad);
    await until(() => ada.view.seats[1].isReserveAway);
    await depart(ada, bo);
    host.playUntil(() => false, 400);
    await until(() => ada.view.round === 2);
    expect(ada.view.history[0].seats[2].help).toMatchObject([{ kind: 'reserve', by: 1 }]);
    expect(host.logged).toEqual([]);
  });
});
