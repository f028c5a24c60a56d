/** What a replay keeps of each mode's results page. */
import { nameOfPackTrial, packMarkOf } from '../../content/packLabels.ts';
import { scoreOf } from '../challenge/score.ts';
import { planOf, roundsOf } from '../expedition/calendar.ts';
import { helpTotalsOf } from '../expedition/queries/help.ts';
import { relicsAmong } from '../expedition/queries/relics.ts';
import { roundsFought } from '../expedition/queries/rounds.ts';
import type { Expedition, Seat } from '../expedition/state.ts';
import type { Skirmish } from '../skirmish/match.ts';
import type { Summary } from './summarySchema.ts';
import type { TrialView } from '../api/trial.ts';

export function summaryOfExpedition(match: Expedition): Summary {
  if (match.trial) return summaryOfTrial(match, match.trial);
  const { seed, difficulty, step, length, twists, daily, results, sites } = match;
  const { acts } = planOf(match.ruleset, match.length);
  const rounds = roundsOf(match.ruleset, match.length);
  const ending = results?.won ? 'won' : 'lost';
  return {
    mode: 'expedition',
    difficulty,
    step,
    length,
    ...(twists.length > 0 && { twists }),
    ...(daily !== null && { daily }),
    score: scoreOf(match.ruleset, match).total,
    seed,
    ...packMarkOf(match.ruleset),
    outcome: results ? ending : 'unfinished',
    round: Math.min(match.round, rounds),
    rounds,
    ...(acts.length > 1 && { acts: acts.map((last, index) => ({ last, map: sites[index]?.map ?? null })) }),
    seats: match.seats.map((seat) => summaryOfSeat(match, seat)),
  };
}

function summaryOfTrial(match: Expedition, { id, best, attempts }: TrialView): Summary {
  const name = nameOfPackTrial(match.ruleset, id);
  return {
    mode: 'expedition',
    difficulty: null,
    seed: match.seed,
    ...packMarkOf(match.ruleset),
    outcome: best > 0 ? 'won' : attempts > 0 ? 'lost' : 'unfinished',
    round: 1,
    rounds: 1,
    trial: { id, ...(name && { name }), medal: best },
    seats: match.seats.map((seat) => summaryOfSeat(match, seat)),
  };
}

function summaryOfSeat({ ruleset, results, history }: Expedition, { index, name, pieces, cards }: Seat) {
  const relics = relicsAmong(ruleset, cards);
  const help = helpTotalsOf(history.map(({ seats }) => seats[index]));
  return {
    name,
    wins: 0,
    title: results?.titles.find(({ seat }) => seat === index)?.title ?? null,
    lineUp: pieces
      .filter(({ kind, place }) => kind === 'unit' && place.on === 'board')
      .map(({ of, level }) => ({ unit: of, rank: level })),
    rounds: roundsFought(history, index).map(({ round, life, lost, dealt }) => ({
      round,
      life,
      lost,
      dealt,
    })),
    ...(relics.length > 0 && { relics }),
    ...(help.length > 0 && { help }),
  };
}

export function summaryOfSkirmish({ ruleset, seed, bout, phase, camps }: Skirmish): Summary {
  const fought = phase === 'results' ? bout : bout - 1;
  return {
    mode: 'skirmish',
    difficulty: null,
    seed,
    ...packMarkOf(ruleset),
    outcome: fought > 0 ? 'scored' : 'unfinished',
    round: Math.max(1, fought),
    rounds: 0,
    seats: camps.map(({ name, wins }) => ({ name, wins, title: null, lineUp: [], rounds: [] })),
  };
}
