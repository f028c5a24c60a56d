/** What a unit or an item would add to the line-up, now or by a merge to come. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Fitting } from '../../../content/schema/parts.ts';
import { atLevel } from '../../../content/schema/terms.ts';
import { unitsOf } from '../../expedition/pieces/holdings.ts';
import { COPIES_IN_RANK } from '../../expedition/pieces/merges.ts';
import type { Offer, PieceOf, SeatView } from '../../api/expeditionView.ts';
import { uses, type Turn } from '../bot.ts';
import { lineupsWith, type Appraisal, type Candidate } from './appraisal.ts';
import { powerOf, profileOf } from './profile.ts';
import { answerShareOf, foesInWave } from './matchup.ts';
import { gainFromPart } from './partGains.ts';

/** The share of a merge's gain that a copy is worth, by how many more it would still need. */
const CHANCE_OF_MERGING = [1, 0.5, 0.3];

/** An item's worth, as a share of its wearer's power. One that acts between battles is worth its rounds. */
const ITEM_WORTH = { base: 0.08, perTier: 0.025, perRound: 0.04, boardSlot: 0.7 };

export function worthOfOffer(turn: Turn, appraisal: Appraisal, offer: Offer): number {
  if (offer.kind === 'part') return worthOfPart(turn, appraisal, offer);
  if (offer.kind === 'item') return worthOfItem(turn, appraisal, offer);
  if (collectorsOf(turn, offer.of).length > 0) return 0;
  const fielded = gainFrom(turn, appraisal, appraisal.lineup, { of: offer.of, level: 1, items: [] });
  const reward = offer.merges ? powerOf(turn.ruleset, { of: offer.of, level: 1 }) / 2 : 0;
  return (
    Math.max(0, fielded) +
    reward +
    worthTowardMerge(turn, appraisal, offer.of, copiesHeld(turn.seat, offer.of) + 1)
  );
}

/** Zero for a benched unit that is not worth its slot. */
export function worthOfSpare(turn: Turn, appraisal: Appraisal, unit: PieceOf<'unit'>): number {
  const countsOnBench = profileOf(turn.ruleset, unit.of).bonds.some(
    (id) => turn.ruleset.bonds.get(id).countsBench,
  );
  const standingBy = countsOnBench && turn.view.coming === 'wave' ? 1 : 0;
  return standingBy + worthTowardMerge(turn, appraisal, unit.of, copiesHeld(turn.seat, unit.of));
}

/** The human teammates who hold a recruit that they could still merge. */
export function collectorsOf({ view, seat }: Turn, unit: string): SeatView[] {
  return view.seats.filter(
    (other) =>
      other !== seat &&
      other.kind === 'human' &&
      !other.closed &&
      unitsOf(other.pieces).some(({ of, level }) => of === unit && level < 3),
  );
}

export function copiesHeld({ pieces }: SeatView, of: string): number {
  const copies = unitsOf(pieces).filter((unit) => unit.of === of && unit.level < 3);
  return copies.reduce((sum, unit) => sum + atLevel(COPIES_IN_RANK, unit.level), 0);
}

function gainFrom(
  { seat }: Turn,
  { lineup, scoreOf }: Appraisal,
  others: Candidate[],
  unit: Candidate,
): number {
  return Math.max(...lineupsWith(others, unit, seat.boardLimit).map(scoreOf)) - scoreOf(lineup);
}

function worthTowardMerge(turn: Turn, appraisal: Appraisal, of: string, copies: number): number {
  const level = copies > atLevel(COPIES_IN_RANK, 2) ? 3 : 2;
  const missing = atLevel(COPIES_IN_RANK, level) - copies;
  if (copies < 2 || (missing > 0 && turn.view.coming !== 'wave' && turn.seat.credits < 4 * missing)) return 0;
  const kept = appraisal.lineup.find((unit) => unit.of === of && unit.level === level - 1);
  const others = appraisal.lineup.filter((unit) => unit !== kept);
  const gain = gainFrom(turn, appraisal, others, { of, level, items: kept?.items ?? [] });
  return Math.max(0, gain) * (CHANCE_OF_MERGING[missing] ?? 0);
}

function worthOfPart({ ruleset, bot, seat }: Turn, { lineup }: Appraisal, { of }: Offer): number {
  if (!uses(bot, 'refit') || seat.rack.some((part) => part.of === of)) return 0;
  return gainFromPart(ruleset, seat, lineup, of, foesInWave(ruleset, seat.wave));
}

function worthOfItem(turn: Turn, { lineup, scoreOf }: Appraisal, offer: Offer): number {
  const { itemsPerUnit, boardMost } = turn.ruleset.expedition.room;
  if (lineup.length === 0 || (addsBoardSlot(turn.ruleset, offer.of) && turn.seat.boardLimit >= boardMost))
    return 0;
  const worn = lineup.flatMap(({ items }) => items);
  const loose = turn.seat.pieces.filter((piece) => piece.kind === 'item').length;
  const hasRoom = worn.length + loose < lineup.length * itemsPerUnit || offer.merges;
  const displaced = hasRoom ? 0 : Math.min(...worn.map((item) => shareOf(turn, item)));
  const share =
    shareOf(turn, { part: offer.of, level: 1 }) + answerShareOf(turn.ruleset, turn.seat.wave, offer.of);
  return (scoreOf(lineup) / lineup.length) * (share - displaced);
}

function addsBoardSlot(ruleset: Ruleset, item: string): boolean {
  const actions = ruleset.parts.get(item).runEffects.flatMap((effect) => effect.do);
  return actions.some((action) => action.act === 'perk' && action.perk === 'boardSlots');
}

function shareOf({ ruleset, view }: Turn, { part, level }: Fitting): number {
  if (addsBoardSlot(ruleset, part)) return ITEM_WORTH.boardSlot;
  if (ruleset.parts.get(part).runEffects.length > 0)
    return ITEM_WORTH.perRound * (view.rounds - view.round) * level;
  return (ITEM_WORTH.base + ITEM_WORTH.perTier * ruleset.items.get(part).tier) * level;
}
