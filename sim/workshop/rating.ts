/** What a machine is worth against a wave. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Kit } from '../blueprint/kit.ts';
import { finalStats } from '../blueprint/stats.ts';
import { costOf } from './cost.ts';

/** A wave walks up to a machine in a crowd, so range counts for less than in a Skirmish, and splash for much more. */
export function ratingOfKit(ruleset: Ruleset, kit: Kit): number {
  const stats = finalStats(ruleset, kit, kit.modifiers);
  const { rangePercent, splashPercent } = ruleset.expedition.signatures;
  const weapons = stats.weapons.map(({ splash, cover, ...weapon }) => ({
    ...weapon,
    splash: (splash * splashPercent) / 100,
    cover: { ...cover, max: 1 + ((cover.max - 1) * rangePercent) / 100 },
  }));
  return costOf(ruleset, kit, { ...stats, weapons }).total;
}
