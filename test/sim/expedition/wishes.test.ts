import { expect, test } from 'vitest';
import { createBot } from '../../../sim/bots/bot.ts';
import { decide } from '../../../sim/bots/decide.ts';
import { wishersOf } from '../../../sim/expedition/team/wishes.ts';
import { ruleset } from '../../support/ruleset.ts';
import { finish, recruits, table, tuning } from './table.ts';

const [of, ...others] = recruits();
const ware = { kind: 'unit', of };

test('a wish shows to teammates, and one command buys and sends it past a full bench', () => {
  const game = table({ seats: 'hh' });
  const buyer = game.at(1);
  game.do({ type: 'wish', ware, wanted: true });
  expect(wishersOf(buyer.view().seats, 1, ware).map(({ seat }) => seat)).toEqual([0]);
  buyer.fillBench();
  buyer.offer(of);
  const { credits, pieces } = buyer.seat;
  const { price } = buyer.view().own.offers[0];
  buyer.do({ type: 'buy', slot: 0, for: 0 });
  expect([buyer.seat.credits, buyer.seat.pieces.length]).toEqual([credits - price, pieces.length]);
  expect([game.all('unit').map((unit) => unit.of), game.seat.wishes]).toEqual([[of], []]);

  buyer.offer(of);
  buyer.seat.credits = price;
  expect(buyer.refused({ type: 'buy', slot: 0, for: 0 })).toBe('alreadyGifted');
  expect(buyer.refused({ type: 'undo' })).toBe('nothingToUndo');
  game.fight();
  expect(game.match.history[0].seats[0].help).toEqual([{ kind: 'gift', by: 1, ware }]);
});

test('wishes are few, are of things that exist, and outlast an undo', () => {
  const game = table({ seats: 'hh' });
  game.buy(of);
  for (const id of others.slice(0, tuning.teamwork.wishes))
    game.do({ type: 'wish', ware: { kind: 'unit', of: id }, wanted: true });
  expect(game.refused({ type: 'wish', ware, wanted: true })).toBe('tooManyWishes');
  expect(game.refused({ type: 'wish', ware: { kind: 'part', of }, wanted: true })).toBe('noSuchPiece');
  game.do({ type: 'undo' });
  expect(game.seat.wishes).toHaveLength(tuning.teamwork.wishes);
});

/** A human and a bot that is already ready. `say` gives the bot's next command, and applies it. */
function withReadyBot(prepare = () => {}) {
  const game = table({ seats: 'hb' });
  const chair = game.at(1);
  game.match.mixes = [0, 1].map(() =>
    ['flitter', 'hound'].map((enemy) => ({ enemy, count: 3, gate: 1, second: 1, bounty: 0 })),
  );
  chair.seat.shop.wares = [];
  prepare(chair);
  chair.do({ type: 'ready', ready: true });
  const bot = createBot('standard', 'wishes', 1);
  const say = () => {
    const command = finish(decide(ruleset, bot, chair.view()));
    if (command) chair.do(command);
    return command;
  };
  return { game, say };
}

test.each([
  ['buys it', (bot) => bot.offer(of), { type: 'buy', for: 0 }],
  ['sends a spare', (bot) => bot.grant(of), { type: 'give', seat: 0 }],
  ['has none', () => {}, { reason: 'hasNone' }],
  ['fields it', (bot) => bot.field([of]), { reason: 'needsIt' }],
  ['cannot pay', (bot) => (bot.offer(of), (bot.seat.credits = 0)), { reason: 'tooPoor' }],
])('a ready bot answers a wish once: it %s', (_, prepare, answer) => {
  const { game, say } = withReadyBot(prepare);
  expect(say()).toBeNull();
  game.do({ type: 'wish', ware, wanted: true });
  expect(say()).toMatchObject(answer);
  expect(say()).toBeNull();
});

test.each([
  ['cannotHurt', (bot) => bot.field(['ingot'])],
  ['stretched', (bot) => bot.field(['sprout'])],
])('a ready bot declines a group with the reason %s', (reason, prepare) => {
  const { game, say } = withReadyBot(prepare);
  game.do({ type: 'offerGroup', group: 0 });
  expect([say(), say()]).toEqual([{ type: 'decline', seat: 0, reason }, null]);
});

test('a ready bot that can hold a group takes it, is ready again, and agrees to call it off', () => {
  const { game, say } = withReadyBot((bot) => bot.arm());
  game.do({ type: 'offerGroup', group: 0 });
  while (say());
  expect([game.match.trades[0].to, game.at(1).seat.ready]).toEqual([1, true]);
  game.do({ type: 'cancelTrade' });
  expect([say(), game.match.trades]).toEqual([{ type: 'cancelTrade' }, []]);
});

test('a bot that is asked over and over declines in the end, and stays ready', () => {
  const { game, say } = withReadyBot((bot) => bot.arm(3));
  const answers = [];
  while (answers.at(-1)?.type !== 'decline') {
    if (game.match.trades.length > 0) game.do({ type: 'cancelTrade' });
    else game.do({ type: 'offerGroup', group: 0 });
    for (let answer = say(); answer && answers.length < 1000; answer = say()) answers.push(answer);
    expect(answers.length).toBeLessThan(1000);
  }
  expect([answers.at(-1).reason, game.at(1).seat.ready]).toEqual(['no', true]);
});
