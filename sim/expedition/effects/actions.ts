/** What run effects do. */
import { content } from '../../../content/index.ts';
import type { RunAction } from '../../../content/schema/runEffects.ts';
import { recruitOf } from '../../blueprint/recruits.ts';
import { pickOne } from '../../random.ts';
import { bondIdsOf } from '../bonds.ts';
import { gainItem, gainUnit, unitsOf } from '../pieces/holdings.ts';
import { drawItem } from '../shop/forSale.ts';
import { drawRecruit } from '../shop/pool.ts';
import { TOP_LEVEL } from '../shop/prices.ts';
import type { Expedition, Seat } from '../state.ts';
import { amountOf, changeCount } from './amounts.ts';
import type { HeldEffect } from './holders.ts';

type Firing = Omit<HeldEffect, 'name' | 'source'>;

export function perform(match: Expedition, seat: Seat, firing: Firing): void {
  for (const action of firing.effect.do) act(match, seat, action, firing);
}

function act(match: Expedition, seat: Seat, action: RunAction, firing: Firing): void {
  const { stream, shop } = seat;
  switch (action.act) {
    case 'credits':
    case 'layers':
      return changeCount(seat, action, firing.level);
    case 'life':
      return changeLife(seat, amountOf(seat, action.amount, firing.level));
    case 'freeRerolls':
      shop.freeRerolls += amountOf(seat, action.amount, firing.level);
      return;
    case 'item': {
      const { from, tier } = action;
      const item = from ? pickOne(stream, from) : drawItem(stream, tier ?? 1, tier ?? shop.level);
      if (item !== undefined) gainItem(seat, item);
      return;
    }
    case 'recruit': {
      const { tier = shop.level, bond } = action;
      const unit = drawRecruit(
        match,
        seat,
        tier,
        ({ id }) => bond === undefined || bondIdsOf(id).includes(bond),
      );
      if (unit !== undefined) gainUnit(seat, unit);
      return;
    }
    case 'copy': {
      const original = pickOne(
        stream,
        unitsOf(seat.pieces).filter((unit) => unit.level === 1),
      );
      if (original) gainUnit(seat, original.of);
      return;
    }
    case 'art': {
      const lacking = content.arts.all.map(({ id }) => id).filter((id) => !seat.arts.includes(id));
      const art = lacking.find((id) => id === action.art) ?? pickOne(stream, lacking);
      if (art !== undefined) seat.arts = [...seat.arts, art];
      return;
    }
    case 'upgradeShop':
      shop.level = Math.min(TOP_LEVEL, shop.level + 1);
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

/** A price in life is never the last point, and a seat at 0 stays there. */
function changeLife(seat: Seat, amount: number): void {
  if (seat.life === 0) return;
  seat.life = Math.max(1, seat.life + amount);
  seat.maxLife = Math.max(seat.maxLife, seat.life);
}

function mutate(match: Expedition, seat: Seat, { unit, effect }: Firing): void {
  if (!unit) return;
  const tier = Math.min(TOP_LEVEL, recruitOf(unit.of).tier + 1);
  unit.of = drawRecruit(match, seat, tier, ({ id }) => id !== unit.of) ?? unit.of;
  const spent = unit.items.find(({ part }) => content.parts.get(part).runEffects.includes(effect));
  unit.items = unit.items.filter((item) => item !== spent);
}
