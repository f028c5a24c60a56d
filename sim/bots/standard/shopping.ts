import type { Ruleset } from '../../../content/ruleset.ts';
import { stageNumberOf } from '../../expedition/calendar.ts';
import { freeBenchSlot, unitsOf } from '../../expedition/pieces/holdings.ts';
import { at } from '../../lookup.ts';
import type { Command } from '../../api/commands.ts';
import type { Offer, SeatView } from '../../api/expeditionView.ts';
import { bestOf } from '../best.ts';
import { uses, type Turn } from '../bot.ts';
import type { Appraisal } from './appraisal.ts';
import { collectorsOf, worthOfOffer, worthOfSpare } from './wants.ts';
import { wishersOf } from '../../expedition/team/wishes.ts';

/** The stage by which it wants each shop level from 2 up. */
const LEVEL_STAGES = [3, 5, 7, 9, 12];

/** An offer must be worth this share of the line-up's score for each credit; a frozen one, more. */
const BUYING_BAR = 0.016;
const FREEZING_BAR = 0.025;

export function shop(turn: Turn, appraisal: Appraisal): Command | null {
  const { view, seat, own } = turn;
  if (own.reward) {
    const choice = bestOf([...own.reward.entries()], ([, offer]) => worthOfOffer(turn, appraisal, offer));
    return { type: 'takeReward', choice: choice?.[0] ?? 0 };
  }
  const scale = appraisal.scoreOf(appraisal.lineup);
  const wanted = own.offers
    .flatMap((offer, slot) =>
      offer ? [{ offer, slot, value: worthOfOffer(turn, appraisal, offer) / offer.price }] : [],
    )
    .filter(({ value }) => value > scale * BUYING_BAR)
    .toSorted((a, b) => b.value - a.value);
  const reserved = upgradeDue(turn) ?? 0;
  const budget = seat.credits - reserved;

  const parting = partWithSpare(turn, appraisal, freeBenchSlot(turn.ruleset, seat.pieces) === undefined);
  if (parting) return parting;
  const purchase = wanted.find(
    ({ offer }) =>
      offer.price <= (offer.merges ? seat.credits : budget) && hasRoom(turn.ruleset, seat, offer),
  );
  if (purchase) return { type: 'buy', slot: purchase.slot };
  if (upgradeDue(turn) !== null) return { type: 'upgrade' };

  const isLast = view.coming !== 'wave';
  const cheapest = at(turn.ruleset.expedition.shop.unitPrices, seat.shopLevel - 1);
  const worthKeeping =
    !isLast && wanted.some(({ offer, value }) => offer.price > budget && value > scale * FREEZING_BAR);
  const spare = budget - own.rerollCost;
  if (!worthKeeping && (own.rerollCost === 0 || spare >= Math.min(cheapest, own.carry)))
    return { type: 'reroll' };
  return worthKeeping === own.frozen ? null : { type: 'freeze', frozen: worthKeeping };
}

function hasRoom(ruleset: Ruleset, seat: SeatView, offer: Offer): boolean {
  return offer.merges || offer.kind === 'part' || freeBenchSlot(ruleset, seat.pieces) !== undefined;
}

/** The price of the next level, if it is time for it and it can be paid. */
function upgradeDue({ ruleset, view, seat, own }: Turn): number | null {
  const cost = own.upgradeCost;
  if (cost === null || cost > seat.credits) return null;
  const isDue =
    view.coming === 'wave' && stageNumberOf(ruleset, view) >= at(LEVEL_STAGES, seat.shopLevel - 1);
  return isDue || cost <= 1 ? cost : null;
}

/** A benched unit that leads nowhere goes to a teammate who wants it or a human who collects it, or else back to the shop. */
function partWithSpare(turn: Turn, appraisal: Appraisal, needsRoom: boolean): Command | null {
  const spares = unitsOf(turn.seat.pieces).filter((unit) => unit.place.on !== 'board');
  const least = bestOf(spares, (unit) => -worthOfSpare(turn, appraisal, unit));
  if (!least || (!needsRoom && worthOfSpare(turn, appraisal, least) > 0)) return null;
  const takers = [...wishersOf(turn.view.seats, turn.seat.seat, least), ...collectorsOf(turn, least.of)];
  const collector = uses(turn.bot, 'teamwork') ? takers.find(({ gifted }) => !gifted) : undefined;
  return collector
    ? { type: 'give', piece: least.id, seat: collector.seat }
    : { type: 'sell', piece: least.id };
}
