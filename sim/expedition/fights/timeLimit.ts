import type { Ruleset } from '../../../content/ruleset.ts';
import type { Tile } from '../../board/tile.ts';
import { toTicks } from '../../measures.ts';

/** In ticks. `seconds` is the limit for routes of the usual length over so many boards. */
export function timeLimitOf(ruleset: Ruleset, seconds: number, routes: Tile[][], boards = 1): number {
  const { usualSteps, secondsPerStep } = ruleset.expedition.waves;
  const longest = Math.max(0, ...routes.map((tiles) => tiles.length - 1));
  return toTicks(
    Math.max(seconds / 2, seconds + Math.round((longest - usualSteps * boards) * secondsPerStep)),
  );
}
