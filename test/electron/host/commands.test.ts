import { expect, test } from 'vitest';
import { hashState } from '../../../sim/hash.ts';
import { until } from './support/client.ts';
import { coopRun, done, soloRun, testHost, visit } from './support/hosts.ts';
import { relayTo } from './support/relay.ts';

const REROLL = { id: 10, command: { type: 'reroll' } };

/** A run in which the next reroll costs a credit. */
async function payingRun(host) {
  const player = await soloRun(host);
  while (player.view.own.rerollCost === 0) await done(player.send('reroll'));
  return player;
}

test('a reroll that is sent three times spends one credit', async () => {
  const player = await payingRun(await testHost());
  const { credits } = player.seat;
  expect(await Promise.all([1, 2, 3].map(() => player.ask('command', REROLL)))).toEqual([null, null, null]);
  expect(player.seat.credits).toBe(credits - 1);
});

test('a refused command that is sent again gets the same refusal, even if it would now be legal', async () => {
  const player = await soloRun(await testHost());
  const undo = { id: 1, command: { type: 'undo' } };
  expect(await player.ask('command', undo)).toEqual({ code: 'nothingToUndo' });
  await done(player.ask('command', { id: 2, command: { type: 'buy', slot: 0 } }));
  expect(await player.ask('command', undo)).toEqual({ code: 'nothingToUndo' });
});

test('a command that is overtaken by a later one still applies', async () => {
  const player = await payingRun(await testHost());
  const { credits } = player.seat;
  await done(player.ask('command', { ...REROLL, id: 11 }));
  await done(player.ask('command', REROLL));
  expect(player.seat.credits).toBe(credits - 2);
});

test('a command too old to be remembered is dropped, and not applied again', async () => {
  const host = await testHost();
  let player = await soloRun(host);
  await done(player.ask('command', REROLL));
  for (let windows = 0; windows < 2; windows++) {
    player = await visit(host.ownerUrl, { ticket: player.ticket });
    await Promise.all(Array.from({ length: 40 }, () => player.send('freeze', { frozen: true })));
  }
  expect(await player.ask('command', REROLL)).toEqual({ code: 'staleCommand' });
});

test('a command whose answer is lost with the link is sent again, and applies once', async () => {
  const host = await testHost();
  const first = await payingRun(host);
  const relay = await relayTo(host.url);
  const player = await visit(relay.url, { ticket: first.ticket });
  const { credits } = player.seat;
  const [match] = host.matches;
  const { apply } = match;
  match.apply = (input) => {
    relay.cut();
    return apply(input);
  };

  await done(player.send('reroll'));
  expect(player.seat.credits).toBe(credits - 1);
});

test('two players who act in the same instant both have their way', async () => {
  const players = await coopRun(await testHost());
  expect(await Promise.all(players.map((player) => player.send('buy', { slot: 0 })))).toEqual([null, null]);
  await until(() => players.every(({ view }) => view.seats.every(({ pieces }) => pieces.length === 1)));
});

test('a bot that thinks and a player who opens a card leave the match as it was', async () => {
  const host = await testHost();
  const player = await soloRun(host);
  await done(player.send('buy', { slot: 0 }));
  const [match] = host.matches;
  const hash = hashState(match.state);

  await done(player.ask('inspect', { subject: { kind: 'piece', seat: 0, piece: player.seat.pieces[0].id } }));
  expect(player.link.state.card).toMatchObject({ live: false });
  Array.from(match.createBot(0)());
  expect(hashState(match.state)).toBe(hash);
});
