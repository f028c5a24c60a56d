import type { Ruleset } from '../../../content/ruleset.ts';
import type { Item } from '../../../content/schema/roster.ts';
import { pickOne, type Stream } from '../../random.ts';

/** The one predicate. An item with an origin comes from there alone. */
export function isForSale(item: Item): boolean {
  return item.origin === undefined;
}

/** Every random item, in the shop or from an effect, is drawn here. */
export function drawItem(
  ruleset: Ruleset,
  stream: Stream,
  lowestTier: number,
  highestTier: number,
): string | undefined {
  const sold = ruleset.items.all.filter((item) => isForSale(item) && item.tier <= highestTier);
  const within = sold.filter((item) => item.tier >= lowestTier);
  return pickOne(stream, within.length > 0 ? within : sold)?.id;
}
