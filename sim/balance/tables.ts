/** The tables by which the game is tuned. Each row is a mean score over seeds. */
import type { Ruleset } from '../../content/ruleset.ts';
import { DIFFICULTIES } from '../../content/schema/terms.ts';
import type { PlayOptions } from '../bots/play.ts';
import { atStep } from '../challenge/steps.ts';
import { drawBriefing } from '../expedition/briefing.ts';
import { at } from '../lookup.ts';
import { dearerArmyScore, partScore } from './costChecks.ts';
import { lifeLostTo } from './counters.ts';
import { searchLadder } from './ladderSearch.ts';
import { gainsFrom } from './refitGains.ts';
import { scoreOf, searchRunaways } from './runawaySearch.ts';
import { searchSignatures } from './signatureSearch.ts';
import { measureRun } from './measureRun.ts';
import { reviewLastStand } from '../expedition/lastStand.ts';
import { startLifeOf, type Expedition } from '../expedition/state.ts';
import type { Sample } from './rowResult.ts';

export const BALANCE_TABLES = [
  'solo',
  'four',
  'teams',
  'ladder',
  'short',
  'lures',
  'abilities',
  'teamwork',
  'comeback',
  'weak',
  'foundries',
  'doctrines',
  'cost',
  'parts',
  'armies',
  'signatures',
  'refits',
  'counters',
  'runaways',
] as const;
export type BalanceTable = (typeof BALANCE_TABLES)[number];

export interface BalanceRow {
  name: string;
  /** Whether the row can't be played on this seed. */
  skips?: (seed: string) => boolean;
  /** `check` is for the invariants. */
  play: (seed: string, check: boolean) => Sample;
}

const STANDARD = { players: 1, difficulty: 'normal', length: 'full', bot: 'standard' } as const;

function runs(ruleset: Ruleset, name: string, options: Partial<PlayOptions>): BalanceRow {
  return {
    name,
    skips: (seed) => options.foundry === drawBriefing(ruleset, seed, 'full').briefing.absentFoundry,
    play(seed, check) {
      try {
        const run = measureRun(ruleset, { ...STANDARD, ...options, seed }, check);
        return { score: run.won ? 1 : 0, run };
      } catch (error) {
        return { score: 0, fault: `seed ${seed}: ${String(error)}` };
      }
    },
  };
}

const LADDER_STEPS = [1, 4, 8, 12];

/** What a beginner does without. */
const BEGINNER = ['refit', 'lures', 'arts'] as const;

/** A salvaged part should improve at least this many. */
const IMPROVED_RECRUITS = 5;

const COMEBACK_ROUND = 8;

/** The one tick that ends in that round's prep is the last of the round before. */
function cutLifeToAThird(match: Expedition): void {
  if (match.round !== COMEBACK_ROUND || match.phase !== 'prep') return;
  for (const seat of match.seats) seat.life = Math.floor(startLifeOf(match.ruleset, seat) / 3);
  reviewLastStand(match);
}

function runawaySample(ruleset: Ruleset, seed: string, check: boolean): Sample {
  try {
    const { find, problem } = searchRunaways(ruleset, seed, check);
    return { score: scoreOf(find.after), find, ...(problem && { fault: `seed ${seed}: ${problem}` }) };
  } catch (error) {
    return { score: 0, fault: `seed ${seed}: ${String(error)}` };
  }
}

/** No army of one design should beat more than this share of the ladder. */
const MOST_OF_LADDER = 0.75;

function ladderSample(ruleset: Ruleset, seed: string): Sample {
  const ladderFind = searchLadder(ruleset, seed);
  const { length } = ladderFind.beaten;
  const score = length / ruleset.armies.all.length;
  return {
    score,
    ladderFind,
    ...(score > MOST_OF_LADDER && { fault: `seed ${seed}: it beats ${length} armies` }),
  };
}

export function rowsOf(ruleset: Ruleset, table: BalanceTable): BalanceRow[] {
  switch (table) {
    case 'solo':
      return DIFFICULTIES.map((difficulty) => runs(ruleset, difficulty, { difficulty }));
    case 'four':
      return DIFFICULTIES.map((difficulty) => runs(ruleset, difficulty, { difficulty, players: 4 }));
    case 'teams':
      return [2, 3].flatMap((players) =>
        DIFFICULTIES.map((difficulty) =>
          runs(ruleset, `${players} on ${difficulty}`, { difficulty, players }),
        ),
      );
    case 'ladder':
      return LADDER_STEPS.map((step) => runs(ruleset, `step ${step}`, atStep(step)));
    case 'short':
      return [1, 4].map((players) => runs(ruleset, `${players} on normal`, { players, length: 'short' }));
    case 'lures':
      return [
        runs(ruleset, 'chosen', {}),
        runs(ruleset, 'always', { alwaysLures: true }),
        runs(ruleset, 'never', { without: ['lures'] }),
      ];
    case 'abilities':
      return [
        runs(ruleset, 'whole', {}),
        runs(ruleset, 'no refit', { without: ['refit'] }),
        runs(ruleset, 'no scouting', { without: ['scouting'] }),
        runs(ruleset, 'beginner on normal', { without: BEGINNER }),
        runs(ruleset, 'beginner on easy', { without: BEGINNER, difficulty: 'easy' }),
      ];
    case 'teamwork':
      return [
        runs(ruleset, 'whole', { players: 2 }),
        runs(ruleset, 'no teamwork', { players: 2, without: ['teamwork'] }),
      ];
    case 'comeback':
      return [runs(ruleset, `a third in round ${COMEBACK_ROUND}`, { onTick: cutLifeToAThird })];
    case 'weak':
      return (['random', 'idle'] as const).map((bot) => runs(ruleset, bot, { bot }));
    case 'foundries':
      return ruleset.bonds.all
        .filter(({ kind }) => kind === 'foundry')
        .map(({ id }) => runs(ruleset, id, { foundry: id }));
    case 'doctrines':
      return ruleset.doctrines.all
        .filter(({ forTeams }) => !forTeams)
        .map(({ id }) => runs(ruleset, id, { doctrine: id }));
    case 'cost':
      return [{ name: '30% dearer', play: (seed) => ({ score: dearerArmyScore(ruleset, seed) }) }];
    case 'parts':
      return ruleset.parts.all
        .filter(({ open }) => open)
        .map((part) => ({ name: part.id, play: (seed) => ({ score: partScore(ruleset, seed, part) }) }));
    case 'armies':
      return [{ name: 'one design', play: (seed) => ladderSample(ruleset, seed) }];
    case 'refits':
      return ruleset.refits.all
        .filter(({ from }) => from !== undefined)
        .map(({ id }) => ({
          name: id,
          play: (seed) => ({ score: gainsFrom(ruleset, seed, id)[IMPROVED_RECRUITS - 1]?.gain ?? 0 }),
        }));
    case 'counters':
      return ruleset.families.all.map(({ id }) => ({
        name: id,
        play: (seed) => ({ score: 0, lifeLost: lifeLostTo(ruleset, seed, id) }),
      }));
    case 'runaways':
      return [{ name: 'refits and relics', play: (seed, check) => runawaySample(ruleset, seed, check) }];
    case 'signatures':
      return [1, 2, 3, 4, 5, 6].map((tier) => ({
        name: `tier ${tier}`,
        play(seed) {
          const { signature, recruits } = searchSignatures(ruleset, seed, tier);
          return { score: signature.worth / at(recruits, 0).worth };
        },
      }));
  }
}
