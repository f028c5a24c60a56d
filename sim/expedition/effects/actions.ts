/** What run effects do. */
import type { RunAction, RunTrigger } from '../../../content/schema/runEffects.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import { pickOne } from '../../random.ts';
import { bondIdsOf } from '../bonds.ts';
import { gainItem, gainPart, gainUnit, rackRefitsOf, unitsOf } from '../pieces/holdings.ts';
import { drawItem } from '../shop/forSale.ts';
import { drawRecruit } from '../shop/pool.ts';
import { topLevelOf } from '../shop/prices.ts';
import { startLifeOf, type Expedition, type Seat } from '../state.ts';
import { amountOf, changeCount } from './amounts.ts';
import type { HeldEffect } from './holders.ts';
import { gatherLayers, largestFoundryOf, matchLayers } from './layerMoves.ts';
import { drawRelics } from '../cardDecks.ts';

export type Firing = Omit<HeldEffect, 'name' | 'source'>;

/** Far more than the game's own content gives. A pack's effects could give without end, and stop here. */
const MOST_HOLDINGS = 150;

/** Returns the triggers that name what it did. */
export function perform(match: Expedition, seat: Seat, firing: Firing): RunTrigger[] {
  const { pieces, rack, bounties, earthworks } = seat;
  if (pieces.length + rack.length + bounties.length + earthworks.length >= MOST_HOLDINGS) return [];
  return firing.effect.do.flatMap((action) => {
    const { level } = seat.shop;
    act(match, seat, action, firing);
    return seat.shop.level > level ? ['upgrade'] : [];
  });
}

function act(match: Expedition, seat: Seat, action: RunAction, firing: Firing): void {
  const { stream, shop } = seat;
  switch (action.act) {
    case 'credits':
    case 'layers':
      return changeCount(match.ruleset, seat, action, firing.level);
    case 'life':
      return changeLife(seat, amountOf(match.ruleset, seat, action.amount, firing.level));
    case 'repairBeacon':
      seat.life = Math.min(
        seat.maxLife,
        seat.life + Math.ceil((startLifeOf(match.ruleset, seat) * action.percent) / 100),
      );
      return;
    case 'freeRerolls':
      shop.freeRerolls += amountOf(match.ruleset, seat, action.amount, firing.level);
      return;
    case 'item': {
      const { from, tier } = action;
      const item = from
        ? pickOne(stream, from)
        : drawItem(match.ruleset, stream, tier ?? 1, tier ?? shop.level);
      if (item !== undefined) gainItem(match.ruleset, seat, item);
      return;
    }
    case 'recruit':
      return recruit(match, seat, action.tier ?? shop.level, action.bond);
    case 'reinforce':
      return recruit(match, seat, shop.level, largestFoundryOf(match.ruleset, seat));
    case 'salvage': {
      const part = pickOne(
        stream,
        match.ruleset.refits.all.filter(({ from }) => from !== undefined),
      );
      if (part) gainPart(seat, part.id);
      return;
    }
    case 'gatherLayers':
      return gatherLayers(match.ruleset, seat);
    case 'matchLayers':
      return matchLayers(match.ruleset, seat, action.most);
    case 'copy': {
      const original = pickOne(
        stream,
        unitsOf(seat.pieces).filter((unit) => unit.level === 1),
      );
      if (original) gainUnit(match.ruleset, seat, original.of);
      return;
    }
    case 'art': {
      const lacking = match.ruleset.arts.all.map(({ id }) => id).filter((id) => !seat.arts.includes(id));
      const art = lacking.find((id) => id === action.art) ?? pickOne(stream, lacking);
      if (art !== undefined) seat.arts = [...seat.arts, art];
      return;
    }
    case 'upgradeShop':
      shop.level = Math.min(topLevelOf(match.ruleset), shop.level + 1);
      return;
    case 'relic':
      seat.prizes = drawRelics(match, seat, action.choices);
      return;
    case 'mutate':
      return mutate(match, seat, firing);
    case 'bounty': {
      const { enemy, count, credits, battles } = action;
      seat.bounties = [...seat.bounties, { enemy, count, credits, battles }];
      return;
    }
    case 'earthworks':
      seat.earthworks = [...seat.earthworks, ...Array.from({ length: action.count }, () => action.square)];
      return;
    case 'perk': // read by `perksOf`, and never fired
      return;
  }
}

function recruit(match: Expedition, seat: Seat, tier: number, bond: string | undefined): void {
  const unit = drawRecruit(
    match,
    seat,
    tier,
    ({ id }) => bond === undefined || bondIdsOf(match.ruleset, id).includes(bond),
  );
  if (unit !== undefined) gainUnit(match.ruleset, seat, unit);
}

/** A price in life is never the last point, and a seat at 0 stays there. */
function changeLife(seat: Seat, amount: number): void {
  if (seat.life === 0) return;
  seat.life = Math.max(1, seat.life + amount);
  seat.maxLife = Math.max(seat.maxLife, seat.life);
}

function mutate(match: Expedition, seat: Seat, { unit, effect }: Firing): void {
  if (!unit) return;
  const tier = Math.min(topLevelOf(match.ruleset), recruitOf(match.ruleset, unit.of).tier + 1);
  rackRefitsOf(seat, unit);
  unit.of = drawRecruit(match, seat, tier, ({ id }) => id !== unit.of) ?? unit.of;
  const spent = unit.items.find(({ part }) => match.ruleset.parts.get(part).runEffects.includes(effect));
  unit.items = unit.items.filter((item) => item !== spent);
}
