import type { Ruleset } from '../../../content/ruleset.ts';
import { at } from '../../lookup.ts';
import { chance, pickWeighted } from '../../random.ts';
import { perksOf } from '../effects/perks.ts';
import type { Expedition, Seat } from '../state.ts';
import { drawItem } from './forSale.ts';
import { drawRecruit } from './pool.ts';
import type { Ware } from '../../api/ware.ts';
import { stageNumberOf } from '../calendar.ts';

/** Of each kind, whatever perks add. */
const MOST_SLOTS = 12;

/** Fills the shop. A frozen one keeps what it has, and thaws. */
export function restock(match: Expedition, seat: Seat): void {
  const { unitSlots, itemSlots } = match.ruleset.expedition.shop;
  const { level, wares } = seat.shop;
  const perks = perksOf(match.ruleset, seat);
  const fillSlots = (kind: Ware['kind'], slots: number, draw: () => string | undefined) => {
    const kept = seat.frozen ? wares.filter((offered) => offered?.kind === kind) : [];
    const drawn = Array.from({ length: Math.min(slots, MOST_SLOTS) - kept.length }, draw);
    return [...kept, ...drawn.map((of) => (of === undefined ? null : { kind, of }))];
  };
  seat.shop.wares = [
    ...fillSlots('unit', at(unitSlots, level - 1) + perks.shopSlots, () =>
      drawRecruit(match, seat, drawTier(match.ruleset, seat)),
    ),
    ...fillSlots('item', itemSlots + perks.itemSlots, () => drawItem(match.ruleset, seat.stream, 1, level)),
    ...partsOnSale(match, seat),
  ];
  seat.frozen = false;
}

/** Now and then, one of the Workshop's own. */
function partsOnSale(match: Expedition, { shop, stream, frozen }: Seat): Ware[] {
  const kept = frozen ? shop.wares.flatMap((ware) => (ware?.kind === 'part' ? ware : [])) : [];
  const { ruleset } = match;
  const { shopFromStage, shopPercent } = ruleset.expedition.refits;
  if (kept.length > 0 || shopPercent === 0 || stageNumberOf(ruleset, match) < shopFromStage) return kept;
  const sold = ruleset.refits.all.filter(({ from, tier }) => from === undefined && tier <= shop.level);
  // The better ones are the likelier, since the army has outgrown the others.
  const part = chance(stream, shopPercent) && pickWeighted(stream, sold, ({ tier }) => tier);
  return part ? [{ kind: 'part', of: part.id }] : [];
}

function drawTier(ruleset: Ruleset, { shop, stream }: Seat): number {
  const odds = at(ruleset.expedition.shop.odds, shop.level - 1);
  return 1 + (pickWeighted(stream, [...odds.keys()], (index) => at(odds, index)) ?? 0);
}
