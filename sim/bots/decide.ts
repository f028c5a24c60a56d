import type { Ruleset } from '../../content/ruleset.ts';
import type { Command } from '../api/commands.ts';
import type { DraftView, ExpeditionView, RouteView } from '../api/expeditionView.ts';
import { below, pickOne } from '../random.ts';
import { freshMemory, isOutOfCommands, uses, type Bot, type Turn } from './bot.ts';
import { prepareAtRandom } from './random.ts';
import { bestChoice } from './standard/drafting.ts';
import { prepare } from './standard/prepare.ts';
import { bestSite } from './standard/routing.ts';
import { unscouted } from './unscouted.ts';
import { answerTeammates } from './standard/answering.ts';
import { awaitsAnswer } from './standard/trading.ts';

const READY: Command = { type: 'ready', ready: true };

/** The bot's next command, or null if it has nothing to say yet. It yields during long thought. */
export function* decide(ruleset: Ruleset, bot: Bot, seen: ExpeditionView): Generator<void, Command | null> {
  if (bot.memory.round !== seen.round) bot.memory = freshMemory(seen.round);
  const view = bot.habits.without?.includes('scouting') ? unscouted(ruleset, bot, seen) : seen;
  const seat = view.seats[bot.seat];
  if (!seat || seat.closed || !view.own) return null;
  const turn = { ruleset, bot, view, seat, own: view.own };
  if (view.draft)
    return view.draft.order[0] === bot.seat
      ? { type: 'pick', choice: choose(turn, freeChoicesOf(view.draft), view.draft.fallback) }
      : null;
  const [prize] = view.own.prizes;
  if (prize !== undefined && !seat.ready)
    return { type: 'pick', choice: choose(turn, view.own.prizes, prize) };
  if (view.route)
    return view.route.votes[bot.seat] === null ? { type: 'vote', site: voteOf(turn, view.route) } : null;
  if (view.phase === 'briefing') return seat.ready ? null : READY;
  if (view.phase !== 'prep') return null;
  if (seat.ready) return uses(bot, 'teamwork') ? yield* answerTeammates(turn) : null;

  const command = isOutOfCommands(bot) ? READY : yield* nextInPrep(turn);
  if (command) bot.memory.commandsSent++;
  return command;
}

function* nextInPrep(turn: Turn): Generator<void, Command | null> {
  switch (turn.bot.kind) {
    case 'standard':
      return (yield* prepare(turn)) ?? (awaitsAnswer(turn) ? null : READY);
    case 'random':
      return prepareAtRandom(turn) ?? READY;
    case 'idle':
      return READY;
  }
}

function freeChoicesOf({ choices }: DraftView): string[] {
  return choices.filter(({ takenBy }) => takenBy === null).map(({ id }) => id);
}

function voteOf(turn: Turn, { sites, fallback }: RouteView): number {
  switch (turn.bot.kind) {
    case 'standard':
      return bestSite(turn, sites);
    case 'random':
      return below(turn.bot.stream, sites.length);
    case 'idle':
      return fallback;
  }
}

function choose(turn: Turn, free: string[], fallback: string): string {
  switch (turn.bot.kind) {
    case 'standard':
      return bestChoice(turn, free) ?? fallback;
    case 'random':
      return pickOne(turn.bot.stream, free) ?? fallback;
    case 'idle':
      return fallback;
  }
}
