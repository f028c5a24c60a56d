/** What follows by itself from any change to a seat's pieces or layers. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import type { PieceOf } from '../../api/expeditionView.ts';
import { boardLimitOf } from '../effects/perks.ts';
import { fire, fireLayerMilestone } from '../effects/triggers.ts';
import { objectionToStanding } from '../queries/deployment.ts';
import { drawRecruit } from '../shop/pool.ts';
import { topLevelOf } from '../shop/prices.ts';
import type { Expedition, Seat } from '../state.ts';
import { fieldedOf, gainSummon, sparePlace } from './holdings.ts';
import { mergeOnce } from './merges.ts';

/** Only a pack's effects can set each other off so often. The rest waits for the next change. */
const MOST_STEPS = 1000;

export function tidy(match: Expedition, seat: Seat): void {
  for (
    let step = 0;
    step < MOST_STEPS && (mergeAndReward(match, seat) || fireLayerMilestone(match, seat));
    step++
  );
  benchMisfits(match.ruleset, seat);
  matchSummonsToSummoners(match.ruleset, seat);
  drainOverflow(match.ruleset, seat);
}

function mergeAndReward(match: Expedition, seat: Seat): boolean {
  if (seat.ready && match.ruleset.expedition.mergesWaitWhileReady) return false;
  const merged = mergeOnce(match.ruleset, seat);
  if (merged?.kind === 'unit') {
    seat.deeds.merges++;
    offerReward(match, seat, merged);
    fire(match, seat, 'merge', merged);
  }
  return merged !== undefined;
}

function offerReward(match: Expedition, seat: Seat, merged: PieceOf<'unit'>): void {
  const tier = Math.min(topLevelOf(match.ruleset), recruitOf(match.ruleset, merged.of).tier + 1);
  const choices: string[] = [];
  for (let count = 0; count < match.ruleset.expedition.shop.rewardChoices; count++) {
    const unit = drawRecruit(match, seat, tier, ({ id }) => !choices.includes(id));
    if (unit !== undefined) choices.push(unit);
  }
  if (choices.length > 0) seat.rewards = [...seat.rewards, choices];
}

/** A unit that changed may no longer belong on its tile, and the item that gave an extra slot may have left. */
function benchMisfits(ruleset: Ruleset, seat: Seat): void {
  for (const unit of fieldedOf(seat.pieces)) {
    if (unit.place.on === 'board' && objectionToStanding(ruleset, seat.layout, unit, unit.place.tile))
      unit.place = sparePlace(ruleset, seat.pieces);
  }
  for (const unit of fieldedOf(seat.pieces).toReversed()) {
    if (fieldedOf(seat.pieces).length <= boardLimitOf(ruleset, seat)) break;
    unit.place = sparePlace(ruleset, seat.pieces);
  }
}

/** A placed summon exists while its summoner is on the board, and has its rank. */
function matchSummonsToSummoners(ruleset: Ruleset, seat: Seat): void {
  const summoners = fieldedOf(seat.pieces).flatMap((unit) => {
    const { placedSummon } = recruitOf(ruleset, unit.of);
    return placedSummon === undefined ? [] : [{ unit, placedSummon }];
  });
  seat.pieces = seat.pieces.filter(
    (piece) =>
      piece.kind !== 'summon' ||
      summoners.some(({ unit, placedSummon }) => unit.id === piece.summoner && placedSummon === piece.of),
  );
  for (const { unit, placedSummon } of summoners) {
    const summon = seat.pieces.find((piece) => piece.kind === 'summon' && piece.summoner === unit.id);
    if (summon) summon.level = unit.level;
    else gainSummon(ruleset, seat, placedSummon, unit);
  }
}

function drainOverflow(ruleset: Ruleset, seat: Seat): void {
  const waiting = seat.pieces.filter((piece) => piece.place.on === 'overflow');
  const placed = seat.pieces.filter((piece) => piece.place.on !== 'overflow');
  for (const piece of waiting) {
    piece.place = sparePlace(ruleset, placed);
    placed.push(piece);
  }
}
