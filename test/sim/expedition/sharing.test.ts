import { describe, expect, it } from 'vitest';
import { createBot } from '../../../sim/bots/bot.ts';
import { worthOf } from '../../../sim/bots/standard/drafting.ts';
import { sendPaidGift } from '../../../sim/bots/standard/giving.ts';
import { offerTrouble } from '../../../sim/bots/standard/trading.ts';
import { deckOf, drawRelics } from '../../../sim/expedition/cardDecks.ts';
import { drawDoctrines } from '../../../sim/expedition/draftChoices.ts';
import { payOutlookOf, payReceivedOf } from '../../../sim/expedition/queries/pay.ts';
import { rehearsalOf } from '../../../sim/expedition/queries/rehearsal.ts';
import { closeSeat } from '../../../sim/expedition/seats.ts';
import { takeCard } from '../../../sim/expedition/takeCard.ts';
import { createStream } from '../../../sim/random.ts';
import { ruleset } from '../../support/ruleset.ts';
import { grunt, open, play, recruits, table } from './table.ts';
import { validExpedition } from '../../../sim/match/schema/validate.ts';
import { hashState } from '../../../sim/hash.ts';

const credits = (on, amount) => ({ on, do: [{ act: 'credits', amount }] });
const ward = { on: 'always', to: 'self', do: [{ act: 'modify', stat: 'armour', flat: 7 }] };

/** That seat takes a team card with these fields. */
function hold(game, seat, fields) {
  const id = game.invent('cards', {
    kind: 'tactic',
    rounds: { from: 99, to: 99 },
    forTeams: true,
    ...fields,
  });
  takeCard(game.match, game.match.seats[seat], id);
  return id;
}

function withTwoGroups(game) {
  const group = { enemy: grunt, count: 1, gate: 1, second: 1, bounty: 0 };
  game.match.mixes = game.match.seats.map(() => [group, group]);
  return game;
}

const sourcesOf = ({ fields: [field] }) => field.forces[0].machines[0].rules.map(({ source }) => source.id);
const rehearsed = (game, seat) => sourcesOf(rehearsalOf(game.match.ruleset, game.at(seat).view(), seat, 0));

describe('team doctrines and relics', () => {
  const teamRelicsIn = ({ match }) =>
    deckOf(match, createStream('', 'deck'), ['relic'], []).filter(({ forTeams }) => forTeams);

  it.each([
    ['h', 0],
    ['hb', 2],
    ['hhhh', 2],
  ])('the seats %s are offered %i team doctrines among six', (seats, count) => {
    for (const seed of ['a', 'b', 'c']) {
      const drawn = drawDoctrines(open({ seats, seed }).match).map((id) => ruleset.doctrines.get(id));
      expect([drawn.length, drawn.filter(({ forTeams }) => forTeams).length]).toEqual([6, count]);
    }
  });

  it('team relics are in the deck only while two seats are open', () => {
    const game = table({ seats: 'hh', round: 4 });
    expect([teamRelicsIn(table({ round: 4 })).length, teamRelicsIn(game).length]).toEqual([0, 8]);
    closeSeat(game.match, 1);
    expect(teamRelicsIn(game)).toEqual([]);
  });

  it('a relic that already reaches everyone is not offered again', () => {
    const { match } = table({ seats: 'hh', round: 4 });
    for (const id of ['toll-gate', 'repair-convoy']) takeCard(match, match.seats[0], id);
    const offered = drawRelics(match, match.seats[1], 99);
    expect([offered.includes('toll-gate'), offered.includes('repair-convoy')]).toEqual([false, true]);
  });

  it('a quick start alone cannot name a team doctrine', () => {
    expect(() => open({ doctrine: 'paymaster' })).toThrow('needs more than one seat');
    expect(open({ seats: 'hb', doctrine: 'paymaster' }).view().seats[1].shared).toEqual([
      { kind: 'doctrine', id: 'paymaster', by: 0 },
    ]);
  });
});

describe('shared effects', () => {
  it.each([
    ['teammates', [false, true]],
    ['team', [true, true]],
  ])('with the %s are in the rehearsals of seats %j', (reach, reached) => {
    const game = table({ seats: 'hh' });
    for (const seat of [0, 1]) game.at(seat).field(recruits().slice(0, 1));
    const id = hold(game, 0, { shared: { with: reach, grants: [{ holders: 'machines', effects: [ward] }] } });
    expect([0, 1].map((seat) => rehearsed(game, seat).includes(id))).toEqual(reached);
  });

  it('count once however many teammates have the card, and end when the last of them is closed', () => {
    const game = table({ seats: 'hhh' });
    game.field(recruits().slice(0, 1));
    const id = hold(game, 1, {
      shared: { with: 'teammates', grants: [{ holders: 'machines', effects: [ward] }] },
    });
    takeCard(game.match, game.match.seats[2], id);
    expect(rehearsed(game, 0)).toEqual([id]);
    closeSeat(game.match, 1);
    expect(game.seat.shared).toEqual([{ kind: 'card', id, by: 2 }]);
    closeSeat(game.match, 2);
    expect(rehearsed(game, 0)).toEqual([]);
  });

  it("outlast the receiver's undo of what it did before they came", () => {
    const game = table({ seats: 'hh' });
    hold(game, 1, { shared: { with: 'team', runEffects: [credits('prepStart', 1)] } });
    game.buy(recruits()[0]);
    hold(game, 1, { shared: { with: 'teammates', runEffects: [credits('prepStart', 2)] } });
    game.do({ type: 'undo' });
    expect([game.all('unit').length, game.seat.shared.length]).toEqual([0, 2]);
  });

  it('are in the pay outlook and the pay received, by name, as is the pay for a group', () => {
    const game = withTwoGroups(table({ seats: 'hh' }));
    for (const seat of [0, 1]) game.at(seat).arm();
    const runEffects = [credits('prepStart', 1), credits('takeGroup', 4)];
    const id = hold(game, 1, { shared: { with: 'team', runEffects } });
    game.at(1).do({ type: 'offerGroup', group: 0 });
    game.do({ type: 'takeGroup', from: 1, group: 0 });
    const { match } = game;
    const outlooks = game.view().seats.map((seat) => payOutlookOf(match.ruleset, match, seat));
    game.readyAll();
    const inBattle = structuredClone(game.view().seats);
    game.finishBattle();
    const view = game.view();
    const fromCard = ({ lines }) => lines.find(({ source }) => source.id === id).credits;
    expect(outlooks.map(fromCard)).toEqual([5, 1]);
    expect(view.seats.map((seat) => payReceivedOf(match.ruleset, inBattle[seat.seat], view, seat))).toEqual(
      outlooks,
    );
  });
});

it('a gift pays its giver and its receiver, and leaves neither an undo', () => {
  const game = table({ seats: 'hh' });
  hold(game, 0, { shared: { with: 'team', runEffects: [credits('give', 10), credits('receive', 20)] } });
  game.at(1).buy(recruits()[1]);
  const before = game.match.seats.map((seat) => seat.credits);
  game.do({ type: 'give', piece: game.grant(recruits()[0]), seat: 1 });
  expect(game.match.seats.map((seat) => seat.credits - before[seat.index])).toEqual([10, 20]);
  expect(game.match.seats.flatMap(({ undo }) => undo)).toEqual([]);
});

it('a grant for a joint defence is in no other battle, and the helper is paid for helping', () => {
  const game = table({ seats: 'hh' });
  game.arm();
  game.send(grunt, 2);
  const grants = [{ holders: 'machines', only: 'jointDefence', effects: [ward] }];
  const runEffects = [{ on: 'help', do: [{ act: 'life', amount: 5 }] }];
  const id = hold(game, 0, { shared: { with: 'team', grants, runEffects } });
  const isHeld = () =>
    game.match.battle.fields[0].teams[0].units[0].kit.rules.some(({ source }) => source.id === id);
  game.readyAll();
  expect(isHeld()).toBe(false);
  game.finishBattle();
  expect([game.match.fight.kind, isHeld()]).toEqual(['jointDefence', true]);
  game.finishBattle();
  expect(game.match.seats.map(({ life }) => life)).toEqual([35, 30]);
});

it('a boss battle with a pair rule and a shared relic plays on the same from a save', () => {
  const game = table({ seats: 'hh', round: 14 });
  for (const seat of [0, 1]) game.at(seat).arm(3);
  takeCard(game.match, game.seat, 'repair-convoy');
  game.readyAll();
  game.wait(5);
  const restored = play(validExpedition(ruleset, JSON.parse(JSON.stringify(game.match))));
  for (const each of [game, restored]) each.wait(5);
  expect(restored.match.battle.fields[0].pair).toBeDefined();
  expect(hashState(restored.match)).toBe(hashState(game.match));
});

describe('a bot', () => {
  function turnOf(game, index) {
    const view = game.at(index).view();
    const bot = createBot('standard', 'bot', index, {});
    return { ruleset: game.match.ruleset, bot, view, seat: view.seats[index], own: view.own };
  }

  it('prices what it shares by how many it reaches', () => {
    const paymaster = ruleset.doctrines.get('paymaster');
    const [two, four] = ['bb', 'bbbb'].map((seats) => worthOf(turnOf(table({ seats }), 0), paymaster));
    expect(four).toBeGreaterThan(two + 13);
  });

  it('buys a teammate a copy of their machine only where gifts are paid for', () => {
    const game = table({ seats: 'bh' });
    game.at(1).field(recruits().slice(0, 1));
    game.offer(recruits()[0]);
    expect(sendPaidGift(turnOf(game, 0))).toBeNull();
    takeCard(game.match, game.seat, 'care-package');
    expect(sendPaidGift(turnOf(game, 0))).toEqual({ type: 'buy', slot: 0, for: 1 });
  });

  it('offers a group that it could hold only to a teammate who is paid for it', () => {
    const game = withTwoGroups(table({ seats: 'bh' }));
    expect(offerTrouble(turnOf(game, 0))).toBeNull();
    hold(game, 1, { runEffects: [credits('takeGroup', 2)] });
    expect(offerTrouble(turnOf(game, 0))).toMatchObject({ type: 'offerGroup' });
  });
});
