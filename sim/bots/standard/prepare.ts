import type { Command } from '../../api/commands.ts';
import { uses, type Memory, type Turn } from '../bot.ts';
import { answerTeammates } from './answering.ts';
import { appraise } from './appraisal.ts';
import { dig } from './digging.ts';
import { bestChoice } from './drafting.ts';
import { field, takePosts } from './fielding.ts';
import { grantWish, sendPaidGift, updateWishes } from './giving.ts';
import { outfit } from './outfitting.ts';
import { refit, scrap } from './refitting.ts';
import { holdsWithLure, rehearseLayouts } from './rehearsing.ts';
import { nameReserve } from './reinforcing.ts';
import { shop } from './shopping.ts';
import { offerTrouble } from './trading.ts';

const LURE: Command = { type: 'lure', lured: true };

/** A prep, in order: take a bargain, build the army, lay it out, see to the team, and weigh the lure. Null when done. */
export function* prepare(turn: Turn): Generator<void, Command | null> {
  const { bot, seat, own } = turn;
  const { memory } = bot;
  const bargain = bestChoice(turn, own.bargains);
  if (bargain !== undefined) return { type: 'pick', choice: bargain };
  const mayLure = seat.lure?.lured === false && uses(bot, 'lures');
  if (mayLure && bot.habits.alwaysLures) return LURE;
  if (!memory.plan) {
    const command = (memory.refits ? null : recruit(turn)) ?? refit(turn) ?? outfit(turn) ?? dig(turn);
    if (command) return command;
    memory.plan = yield* rehearseLayouts(turn);
  }
  const next = takePosts(turn, memory.plan.posts) ?? (uses(bot, 'teamwork') ? yield* cooperate(turn) : null);
  if (next) return next;
  return mayLure && isFirstTime(memory, 'lure') && (yield* holdsWithLure(turn)) ? LURE : null;
}

/** The best line-up is fielded first, so that its traits work in the shop. */
function recruit(turn: Turn): Command | null {
  const appraisal = appraise(turn);
  if (turn.view.trial) return field(turn, appraisal.lineup);
  const forTeam = () =>
    uses(turn.bot, 'teamwork')
      ? (updateWishes(turn, appraisal) ?? grantWish(turn) ?? sendPaidGift(turn))
      : null;
  return field(turn, appraisal.lineup) ?? scrap(turn) ?? forTeam() ?? shop(turn, appraisal);
}

function* cooperate(turn: Turn): Generator<void, Command | null> {
  const { memory } = turn.bot;
  return (
    (yield* answerTeammates(turn)) ??
    (isFirstTime(memory, 'offer') ? offerTrouble(turn) : null) ??
    (isFirstTime(memory, 'reserve') ? yield* nameReserve(turn) : null)
  );
}

function isFirstTime({ hasWeighed }: Memory, matter: 'lure' | 'offer' | 'reserve'): boolean {
  return !hasWeighed.has(matter) && Boolean(hasWeighed.add(matter));
}
