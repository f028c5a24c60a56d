/** The tables by which the game is tuned. Each row is a mean score over seeds. */
import { content } from '../../content/index.ts';
import { DIFFICULTIES } from '../../content/schema/terms.ts';
import { playExpedition, type PlayOptions } from '../bots/play.ts';
import { at } from '../lookup.ts';
import { dearerArmyScore, partScore } from '../workshop/costChecks.ts';
import { searchSignatures } from '../workshop/signatureSearch.ts';

export const BALANCE_TABLES = ['solo', 'four', 'weak', 'foundries', 'cost', 'parts', 'signatures'] as const;
export type BalanceTable = (typeof BALANCE_TABLES)[number];

/** A draw scores a half. `lostIn` is the round that ended a lost Expedition. */
export interface Trial {
  score: number;
  lostIn?: number;
}

export interface BalanceRow {
  name: string;
  play: (seed: string) => Trial;
}

function runs(name: string, options: Partial<PlayOptions>): BalanceRow {
  return {
    name,
    play(seed) {
      const { won, round } = playExpedition({
        seed,
        players: 1,
        difficulty: 'normal',
        length: 'full',
        bot: 'standard',
        ...options,
      });
      return won ? { score: 1 } : { score: 0, lostIn: round };
    },
  };
}

export function rowsOf(table: BalanceTable): BalanceRow[] {
  switch (table) {
    case 'solo':
      return DIFFICULTIES.map((difficulty) => runs(difficulty, { difficulty }));
    case 'four':
      return DIFFICULTIES.map((difficulty) => runs(difficulty, { difficulty, players: 4 }));
    case 'weak':
      return (['random', 'idle'] as const).map((bot) => runs(bot, { bot }));
    case 'foundries':
      return content.bonds.all
        .filter(({ kind }) => kind === 'foundry')
        .map(({ id }) => runs(id, { foundry: id }));
    case 'cost':
      return [{ name: '30% dearer', play: (seed) => ({ score: dearerArmyScore(seed) }) }];
    case 'parts':
      return content.parts.all
        .filter(({ open }) => open)
        .map((part) => ({ name: part.id, play: (seed) => ({ score: partScore(seed, part) }) }));
    case 'signatures':
      return [1, 2, 3, 4, 5, 6].map((tier) => ({
        name: `tier ${tier}`,
        play(seed) {
          const { signature, recruits } = searchSignatures(seed, tier);
          return { score: signature.worth / at(recruits, 0).worth };
        },
      }));
  }
}

export interface RowResult {
  name: string;
  /** The mean: a win rate, in all tables but `signatures`. */
  score: number;
  /** How many runs were lost in each round. */
  losses: Record<number, number>;
}

export function summarise(name: string, trials: Trial[]): RowResult {
  const losses: RowResult['losses'] = {};
  for (const { lostIn } of trials) if (lostIn !== undefined) losses[lostIn] = (losses[lostIn] ?? 0) + 1;
  return { name, score: trials.reduce((sum, { score }) => sum + score, 0) / trials.length, losses };
}
