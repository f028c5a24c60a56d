import type { Ruleset } from '../../../content/ruleset.ts';
import type { RunAction, RunAmount } from '../../../content/schema/runEffects.ts';
import { atLevel, type Level } from '../../../content/schema/terms.ts';
import { activeBondsOf, activeLayersOf, addLayers, bondsOf } from '../bonds.ts';
import { fieldedOf, unitsOf } from '../pieces/holdings.ts';
import type { Seat, Shop } from '../state.ts';

type Counted = Extract<RunAmount, { each: string }>;

/** All that an amount can count. A view has enough to make one. */
export type Counts = Pick<Seat, 'pieces' | 'layers' | 'credits' | 'lastLeaks'> & {
  shop: Pick<Shop, 'level'>;
};

export function amountOf(ruleset: Ruleset, seat: Counts, amount: RunAmount, level: Level): number {
  if (typeof amount === 'number' || Array.isArray(amount)) return Math.trunc(atLevel(amount, level));
  const total =
    atLevel(amount.amount, level) * Math.floor(countOf(ruleset, seat, amount) / (amount.per ?? 1));
  return Math.trunc(Math.min(total, amount.most ?? Infinity));
}

/** Performs the two actions on which a seat's pay depends, `credits` and `layers`, and no other. */
export function changeCount(ruleset: Ruleset, seat: Counts, action: RunAction, level: Level): void {
  if (action.act === 'credits') {
    seat.credits = Math.max(0, seat.credits + amountOf(ruleset, seat, action.amount, level));
  } else if (action.act === 'layers') {
    const amount = amountOf(ruleset, seat, action.amount, level);
    const bonds =
      action.bond === undefined ? activeBondsOf(ruleset, seat).map(({ id }) => id) : [action.bond];
    for (const bond of bonds) addLayers(ruleset, seat, bond, amount);
  }
}

function countOf(ruleset: Ruleset, seat: Counts, { each, bond }: Counted): number {
  const fielded = fieldedOf(seat.pieces);
  switch (each) {
    case 'member':
      return bond === undefined
        ? fielded.length
        : (bondsOf(ruleset, seat).find(({ id }) => id === bond)?.members ?? 0);
    case 'layer':
      return bond === undefined ? activeLayersOf(ruleset, seat) : (seat.layers[bond] ?? 0);
    case 'credit':
      return seat.credits;
    case 'item':
      return fielded.flatMap((unit) => unit.items).length;
    case 'activeBond':
      return activeBondsOf(ruleset, seat).length;
    case 'benchUnit':
      return unitsOf(seat.pieces).length - fielded.length;
    case 'shopLevel':
      return seat.shop.level;
    case 'leak':
      return seat.lastLeaks;
  }
}
