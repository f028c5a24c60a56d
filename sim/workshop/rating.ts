/** What a machine is worth against a wave. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Kit } from '../blueprint/kit.ts';
import { finalStats } from '../blueprint/stats.ts';
import { remembered } from '../lookup.ts';
import { costOf, type Pricing } from './cost.ts';

/** A wave comes to the machine, so a brain counts for nothing. */
const pricingOf = remembered(({ workshop, parts }: Ruleset): Pricing => {
  const prices = Object.entries({ ...workshop.prices, ...workshop.againstWaves.prices });
  return {
    rates: { ...workshop.rates, ...workshop.againstWaves.rates },
    prices: Object.fromEntries(prices.filter(([id]) => parts.find(id)?.kind !== 'brain')),
  };
});

/**
 * Its cost by the rates and prices for waves, with its items and without its trait or bonds. A wave comes in a crowd,
 * so range counts for less than in a Skirmish, and splash for much more.
 */
export function ratingOfKit(ruleset: Ruleset, kit: Kit): number {
  const stats = finalStats(ruleset, kit, kit.modifiers);
  const { rangePercent, splashPercent } = ruleset.expedition.signatures;
  const weapons = stats.weapons.map(({ attack, interval, splash, cover }) => ({
    splash: (splash * splashPercent) / 100,
    cover: { ...cover, max: 1 + ((cover.max - 1) * rangePercent) / 100 },
    attack,
    interval,
  }));
  return costOf(ruleset, kit, { ...stats, weapons }, pricingOf(ruleset)).total;
}
