/** Bots play a whole Expedition, through the same commands and views as anyone. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { ExpeditionView } from '../api/expeditionView.ts';
import type { RunChoices } from '../api/options.ts';
import { frameOf } from '../battle/view/buildFrame.ts';
import { advance } from '../expedition/advance.ts';
import { applyCommand } from '../expedition/apply.ts';
import { roundsOf } from '../expedition/calendar.ts';
import { createExpedition } from '../expedition/create.ts';
import { isAsked, isAwaited } from '../expedition/seats.ts';
import type { Expedition } from '../expedition/state.ts';
import { viewerOf, viewOf } from '../expedition/view.ts';
import { hashState } from '../hash.ts';
import { at } from '../lookup.ts';
import { TICKS_PER_SECOND } from '../measures.ts';
import type { Command } from '../api/commands.ts';
import { createBot, type Bot, type BotKind, type Habits } from './bot.ts';
import { decide } from './decide.ts';
import { decideInBattle } from './fight.ts';
import type { Battle } from '../battle/state.ts';
import { createTrial } from '../expedition/trial/create.ts';

export interface PlayOptions extends Habits, RunChoices {
  players: number;
  bot: BotKind;
  /** The first seat starts with this doctrine, and there is no draft. */
  doctrine?: string;
  /** Stops as this round's prep begins. */
  untilRound?: number;
  onTick?: (match: Expedition) => void;
  onCommand?: (match: Expedition, seat: number, command: Command) => void;
}

type BotOptions = Pick<PlayOptions, 'bot' | 'untilRound' | 'onTick' | 'onCommand' | keyof Habits>;

export interface Played {
  won: boolean;
  /** The last round played, the hidden core not counted. */
  round: number;
  hash: string;
  match: Expedition;
}

export function botSeats(players: number) {
  return Array.from({ length: players }, (_, index) => ({ name: `Bot ${index + 1}`, kind: 'bot' as const }));
}

export function playExpedition(ruleset: Ruleset, options: PlayOptions): Played {
  const match = createExpedition(ruleset, { ...options, seats: botSeats(options.players), timers: false });
  playOn(match, options);
  const round = Math.min(match.round, roundsOf(ruleset, match.length));
  return { won: match.results?.won ?? false, round, hash: hashState(match), match };
}

/** One attempt. Gives the match at its result. */
export function playTrial(ruleset: Ruleset, id: string, bot: BotKind): Expedition {
  const match = createTrial(ruleset, id, botSeats(1));
  playOn(match, { bot });
  return match;
}

function playOn(match: Expedition, options: BotOptions): void {
  const bots = match.seats.map(({ index }) => createBot(options.bot, match.seed, index, options));
  const latestViews = viewsOnDemand(match);
  while (!match.results && !(match.phase === 'prep' && match.round === options.untilRound)) {
    if (match.battle) {
      if (options.bot === 'standard' && match.battle.tick % TICKS_PER_SECOND === 0)
        giveOrders(match, match.battle, bots, latestViews(), options);
      advance(match);
      options.onTick?.(match);
    } else {
      takeTurns(match, bots, options);
    }
  }
}

/** Each seat's view. They change only with the match's revision, which most seconds of a battle leave alone. */
function viewsOnDemand(match: Expedition): () => ExpeditionView[] {
  let latest = { revision: -1, views: [] as ExpeditionView[] };
  return () => {
    if (latest.revision !== match.revision) {
      const viewFor = viewerOf(match);
      latest = { revision: match.revision, views: match.seats.map(({ index }) => viewFor(index)) };
    }
    return latest.views;
  };
}

/** One command of each bot that has one, until the phase ends. */
function takeTurns(match: Expedition, bots: Bot[], options: BotOptions): void {
  const { phase, revision } = match;
  for (const bot of bots) {
    if (match.phase !== phase) return;
    if (isAwaited(match, bot.seat) || isAsked(match, bot.seat)) takeTurn(match, bot, options);
  }
  if (match.revision === revision) throw new Error(`No bot has anything to say in ${phase}`);
}

function takeTurn(match: Expedition, bot: Bot, options: BotOptions): void {
  const thought = decide(match.ruleset, bot, viewOf(match, bot.seat));
  let next = thought.next();
  while (!next.done) next = thought.next();
  if (!next.value) return;
  const applied = applyCommand(match, bot.seat, next.value);
  if (!applied.ok)
    throw new Error(`A bot's ${JSON.stringify(next.value)} was refused: ${applied.refusal.code}`);
  options.onCommand?.(match, bot.seat, next.value);
}

function giveOrders(
  match: Expedition,
  battle: Battle,
  bots: Bot[],
  views: ExpeditionView[],
  options: BotOptions,
): void {
  for (const bot of bots) {
    const order = decideInBattle(match.ruleset, bot, at(views, bot.seat), (field) =>
      frameOf(battle, field, []),
    );
    if (order && applyCommand(match, bot.seat, order).ok) options.onCommand?.(match, bot.seat, order);
  }
}
