import type { Ruleset } from '../../content/ruleset.ts';
import type { Command } from '../api/commands.ts';
import type { DraftView, ExpeditionView } from '../api/expeditionView.ts';
import { pickOne } from '../random.ts';
import type { Bot, Turn } from './bot.ts';
import { prepareAtRandom } from './random.ts';
import { bestChoice } from './standard/drafting.ts';
import { prepare } from './standard/prepare.ts';

/** Far more than any prep needs. It keeps a bot whose commands are refused from holding up the table. */
const MOST_COMMANDS_A_ROUND = 200;

const READY: Command = { type: 'ready', ready: true };

/** The bot's next command, or null if it is not being waited for. It yields during long thought. */
export function* decide(ruleset: Ruleset, bot: Bot, view: ExpeditionView): Generator<void, Command | null> {
  const seat = view.seats[bot.seat];
  if (!seat || seat.closed || !view.own) return null;
  const turn = { ruleset: ruleset, bot, view, seat, own: view.own };
  if (view.draft)
    return view.draft.order[0] === bot.seat ? { type: 'pick', choice: choose(turn, view.draft) } : null;
  if (seat.ready) return null;
  if (view.phase === 'briefing') return READY;
  if (view.phase !== 'prep') return null;

  if (bot.round !== view.round) Object.assign(bot, { round: view.round, commandsSent: 0, posts: null });
  if (bot.commandsSent++ >= MOST_COMMANDS_A_ROUND) return READY;
  switch (bot.kind) {
    case 'standard':
      return (yield* prepare(turn)) ?? READY;
    case 'random':
      return prepareAtRandom(turn) ?? READY;
    case 'idle':
      return READY;
  }
}

function choose(turn: Turn, draft: DraftView): string {
  const free = draft.choices.filter(({ takenBy }) => takenBy === null).map(({ id }) => id);
  switch (turn.bot.kind) {
    case 'standard':
      return bestChoice(turn, free) ?? draft.fallback;
    case 'random':
      return pickOne(turn.bot.stream, free) ?? draft.fallback;
    case 'idle':
      return draft.fallback;
  }
}
