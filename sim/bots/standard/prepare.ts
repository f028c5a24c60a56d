import type { Command } from '../../api/commands.ts';
import type { Turn } from '../bot.ts';
import { appraise } from './appraisal.ts';
import { dig } from './digging.ts';
import { field, takePosts } from './fielding.ts';
import { outfit } from './outfitting.ts';
import { holdsWithLure, rehearseLayouts } from './rehearsing.ts';
import { shop } from './shopping.ts';
import { bestChoice } from './drafting.ts';

const LURE: Command = { type: 'lure', lured: true };

/**
 * A prep, in order: take a bargain, field the best line-up so that its traits work, shop, equip, dig, lay out, and weigh
 * the lure. Null when done.
 */
export function* prepare(turn: Turn): Generator<void, Command | null> {
  const { bot, seat, own } = turn;
  const bargain = bestChoice(turn, own.bargains);
  if (bargain !== undefined) return { type: 'pick', choice: bargain };
  const mayLure = seat.lure?.lured === false && bot.habits.lures !== 'never';
  if (mayLure && bot.habits.lures === 'always') return LURE;
  if (!bot.posts) {
    const appraisal = appraise(turn);
    const command = field(turn, appraisal.lineup) ?? shop(turn, appraisal) ?? outfit(turn) ?? dig(turn);
    if (command) return command;
    bot.posts = yield* rehearseLayouts(turn);
  }
  const move = takePosts(turn, bot.posts);
  if (move || !mayLure || bot.hasWeighedLure) return move;
  bot.hasWeighedLure = true;
  return (yield* holdsWithLure(turn)) ? LURE : null;
}
