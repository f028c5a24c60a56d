import type { Command } from '../../api/commands.ts';
import type { Turn } from '../bot.ts';
import { appraise } from './appraisal.ts';
import { dig } from './digging.ts';
import { field, takePosts } from './fielding.ts';
import { outfit } from './outfitting.ts';
import { rehearseLayouts } from './rehearsing.ts';
import { shop } from './shopping.ts';

/** A prep, in order: field the best line-up so that its traits work, shop, equip, dig, then lay out. Null when done. */
export function* prepare(turn: Turn): Generator<void, Command | null> {
  const { bot } = turn;
  if (!bot.posts) {
    const appraisal = appraise(turn);
    const command = field(turn, appraisal.lineup) ?? shop(turn, appraisal) ?? outfit(turn) ?? dig(turn);
    if (command) return command;
    bot.posts = yield* rehearseLayouts(turn);
  }
  return takePosts(turn, bot.posts);
}
