/** Sets a mid-game army, with given relics and refits, against the end of a run on brutal. */
import { withRuleset, type Ruleset } from '../../content/ruleset.ts';
import type { PieceOf } from '../api/expeditionView.ts';
import { createBattle } from '../battle/create.ts';
import { outcomeOf } from '../battle/outcome/buildOutcome.ts';
import { createBot } from '../bots/bot.ts';
import { playExpedition } from '../bots/play.ts';
import { dig } from '../bots/standard/digging.ts';
import { applyCommand } from '../expedition/apply.ts';
import { leaksOf } from '../expedition/fights/losses.ts';
import { roundSpecOf } from '../expedition/fights/specs.ts';
import { arrange } from '../expedition/pieces/arrange.ts';
import type { Expedition } from '../expedition/state.ts';
import { takeCard } from '../expedition/takeCard.ts';
import { viewOf } from '../expedition/view.ts';
import { drawMixes, drawWave } from '../expedition/waves.ts';
import { at } from '../lookup.ts';
import { highestOf, playWatched, type Extremes } from './runawayWatch.ts';
import { NAMED_STEPS } from '../../content/schema/terms.ts';
import { atStep } from '../challenge/steps.ts';

export interface Build {
  relics: string[];
  /** The fielded machines, with their refits. */
  machines: PieceOf<'unit'>[];
}

export interface Showing {
  /** The share of the last wave's threat, and of the boss's bar, that it destroyed. */
  wave: number;
  boss: number;
  extremes: Extremes;
}

/** The standard bot's run as its last act begins, with no relic and no refit. Easy lets it get there. */
export function midGame(ruleset: Ruleset, seed: string): Expedition {
  const { match } = playExpedition(ruleset, {
    seed,
    players: 1,
    difficulty: 'easy',
    length: 'full',
    bot: 'standard',
    without: ['refit', 'lures'],
    untilRound: at(ruleset.expedition.lengths.full.acts.slice(-2), 0) + 1,
  });
  const seat = at(match.seats, 0);
  seat.cards = seat.cards.filter((id) => ruleset.cards.get(id).kind !== 'relic');
  Object.assign(seat, { bargain: null, bounties: [], prizes: [], undo: [] });
  return Object.assign(match, { ...atStep(NAMED_STEPS.brutal), lure: null, history: [] });
}

/** `seed` decides the waves and the fights. No order is given. */
export function tryBuild(start: Expedition, build: Build, seed: string, check: boolean): Showing {
  const match = furnished(start, build, seed);
  const lastRound = start.ruleset.expedition.lengths.full.rounds.length;
  const [wave, boss] = [fight(match, lastRound - 1, check), fight(match, lastRound, check)];
  return { wave: wave.share, boss: boss.share, extremes: highestOf([wave.extremes, boss.extremes]) };
}

function furnished(start: Expedition, { relics, machines }: Build, seed: string): Expedition {
  const { ruleset } = start;
  const match: Expedition = withRuleset(ruleset, {
    ...(JSON.parse(JSON.stringify(start)) as Expedition),
    seed,
  });
  const seat = at(match.seats, 0);
  seat.pieces = seat.pieces.map((piece) => ({ ...(machines.find(({ id }) => id === piece.id) ?? piece) }));
  for (const relic of relics) takeCard(match, seat, relic);
  const bot = createBot('standard', seed, 0);
  for (;;) {
    const view = viewOf(match, 0);
    const command = view.own && dig({ ruleset, bot, view, seat: at(view.seats, 0), own: view.own });
    if (!command || !applyCommand(match, 0, command).ok) return match;
  }
}

function fight(match: Expedition, round: number, check: boolean): { share: number; extremes: Extremes } {
  const { ruleset } = match;
  match.round = round;
  match.wave = drawWave(ruleset, match, []);
  match.mixes = drawMixes(ruleset, match, match.wave, 1);
  const view = viewOf(match, 0);
  const seat = at(view.seats, 0);
  const spec = roundSpecOf(
    ruleset,
    { ...view, seats: [{ ...seat, pieces: arrange(ruleset, seat) }] },
    match.seed,
  );
  const battle = createBattle(ruleset, spec);
  const extremes = playWatched(battle, check);
  const { assault } = battle;
  if (assault) return { share: 1 - assault.bossHealth / assault.bossMaxHealth, extremes };

  const threatOf = (enemy: string) => ruleset.enemies.get(enemy).threat;
  const sent = seat.wave.groups.reduce((sum, { enemy, count }) => sum + threatOf(enemy) * count, 0);
  const left = leaksOf(outcomeOf(battle))
    .filter(({ how }) => how !== 'plot')
    .reduce((sum, { enemy, health }) => sum + (threatOf(enemy) * health) / 1000, 0);
  return { share: Math.max(0, 1 - left / sent), extremes };
}
