/** The one filter between the match and a player. It leaves out the streams, the hidden boss and others' shops. */
import { runSetupIn } from '../challenge/setup.ts';
import { at } from '../lookup.ts';
import type { DraftView, ExpeditionView, Offer, OwnView, SeatView } from '../api/expeditionView.ts';
import { bondsCompletedBy, bondsOf } from './bonds.ts';
import { comingOf, planOf, roundsOf } from './calendar.ts';
import { deadlineOf } from './clock.ts';
import { canSkip, fallbackOf } from './draft.ts';
import { boardLimitOf, perksOf } from './effects/perks.ts';
import { pairFieldsOf } from './fights/fields.ts';
import { heavyLeakOf, pendingLossesOf } from './fights/losses.ts';
import { wouldMerge } from './pieces/merges.ts';
import { coreProgressOf } from './results.ts';
import { carryOf, priceOf, rerollCostOf, scrapValueOf, sellValueOf, upgradeCostOf } from './shop/prices.ts';
import type { Draft, Expedition, Seat } from './state.ts';
import { waveFor } from './seatWave.ts';
import { lureOf } from './lures.ts';
import { routeViewOf } from './route/vote.ts';
import type { Ware } from '../api/ware.ts';
import { reserveOf } from './team/reserves.ts';

/** A view shares nothing that the match goes on to edit. */
export function viewOf(match: Expedition, you: number | null): ExpeditionView {
  return viewerOf(match)(you);
}

/** Makes the views of one moment. What all players see is worked out once, and shared between them. */
export function viewerOf(match: Expedition): (you: number | null) => ExpeditionView {
  const { length, phase, round, alone, briefing, sites, route, fight, history, results } = match;
  const seats = seatViewsOf(match);
  const coming = comingOf(match.ruleset, match);
  const { acts, eventRounds, objectiveRounds } = planOf(match.ruleset, length);
  const common = {
    phase,
    ...runSetupIn(match),
    round,
    rounds: roundsOf(match.ruleset, length),
    coming,
    core: coreProgressOf(match),
    acts,
    eventRounds,
    objectiveRounds,
    alone,
    deadline: deadlineOf(match),
    briefing,
    sites,
    route: route && routeViewOf(match, route),
    seats,
    trades: match.trades,
    comingFields: phase === 'prep' && coming !== 'wave' ? pairFieldsOf(match.ruleset, seats) : null,
    battle: fight && {
      id: match.battleId,
      kind: fight.kind,
      fields: fight.fields,
      limit: fight.limit,
      paused: fight.paused,
      speed: match.speed,
      skipping: fight.skipping,
    },
    ...(match.trial && { trial: match.trial }),
    history,
    results,
  };
  return (you) => {
    const own = you === null ? undefined : match.seats[you];
    const draft = match.draft && draftViewOf(match, match.draft, you);
    return { you, ...common, own: own ? ownViewOf(match, own) : null, draft };
  };
}

export function seatViewsOf(match: Expedition): SeatView[] {
  const pendingLosses = pendingLossesOf(match);
  const visits = match.battle?.fields.flatMap((field) => field.visits ?? []) ?? [];
  return match.seats.map((seat) => ({
    seat: seat.index,
    name: seat.name,
    kind: seat.kind,
    closed: seat.closed,
    life: seat.life,
    maxLife: seat.maxLife,
    heavyLeak: heavyLeakOf(match.ruleset, seat),
    pendingLoss: at(pendingLosses, seat.index),
    doctrine: seat.doctrine,
    cards: seat.cards,
    ...(seat.shared && { shared: seat.shared }),
    ...(seat.twists && { twists: seat.twists }),
    arts: seat.arts,
    bargain: seat.bargain,
    lure: lureOf(match, seat),
    ready: seat.ready,
    gifted: seat.gifted,
    gift: seat.gift,
    credits: seat.credits,
    shopLevel: seat.shop.level,
    boardLimit: boardLimitOf(match.ruleset, seat),
    pieces: seat.pieces.map((piece) => ({ ...piece })),
    rack: seat.rack,
    reserve: reserveOf(match, seat),
    isReserveAway: visits.some(({ force }) => force.seat === seat.index),
    wishes: seat.wishes,
    bonds: bondsOf(match.ruleset, seat),
    layout: seat.layout,
    wave: waveFor(match, seat),
  }));
}

function ownViewOf(match: Expedition, seat: Seat): OwnView {
  const perks = perksOf(match.ruleset, seat);
  const offerOf = (offered: Ware, price: number): Offer => ({
    kind: offered.kind,
    of: offered.of,
    price,
    merges: wouldMerge(match.ruleset, seat.pieces, offered),
    completes: offered.kind === 'unit' ? bondsCompletedBy(match.ruleset, seat.pieces, offered.of) : [],
  });
  return {
    offers: seat.shop.wares.map(
      (offered) => offered && offerOf(offered, priceOf(match.ruleset, offered, perks)),
    ),
    frozen: seat.frozen,
    rerollCost: rerollCostOf(match.ruleset, seat.shop, perks),
    upgradeCost: upgradeCostOf(match.ruleset, match, seat.shop, perks),
    odds: at(match.ruleset.expedition.shop.odds, seat.shop.level - 1),
    carry: carryOf(match.ruleset, perks),
    freeRerolls: seat.shop.freeRerolls,
    sellValues: match.trial
      ? {}
      : Object.fromEntries([
          ...seat.pieces.flatMap((piece) =>
            piece.kind === 'summon' ? [] : [[piece.id, sellValueOf(piece, perks)] as const],
          ),
          ...seat.rack.map(({ id, of }) => [id, scrapValueOf(match.ruleset, of)] as const),
        ]),
    reward: seat.rewards[0]?.map((unit) => offerOf({ kind: 'unit', of: unit }, 0)) ?? null,
    earthworks: seat.earthworks,
    prizes: seat.prizes,
    bargains: seat.bargains,
    canUndo: seat.undo.length > 0,
  };
}

function draftViewOf(match: Expedition, draft: Draft, you: number | null): DraftView {
  const picker = you !== null && draft.order.includes(you) ? you : at(draft.order, 0);
  return {
    choices: draft.choices,
    order: draft.order,
    highlight: at(draft.highlights, picker),
    fallback: fallbackOf(draft, picker),
    canSkip: you !== null && canSkip(match, draft, you),
  };
}
