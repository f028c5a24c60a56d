import type { RunAmount } from '../../../content/schema/runEffects.ts';
import { atLevel, type Level } from '../../../content/schema/terms.ts';
import { activeBondsOf, activeLayersOf, bondsOf } from '../bonds.ts';
import { fieldedOf, unitsOf } from '../pieces/holdings.ts';
import type { Seat } from '../state.ts';

type Counted = Extract<RunAmount, { each: string }>;

export function amountOf(seat: Seat, amount: RunAmount, level: Level): number {
  if (typeof amount === 'number' || Array.isArray(amount)) return Math.trunc(atLevel(amount, level));
  const total = atLevel(amount.amount, level) * Math.floor(countOf(seat, amount) / (amount.per ?? 1));
  return Math.trunc(Math.min(total, amount.most ?? Infinity));
}

function countOf(seat: Seat, { each, bond }: Counted): number {
  const fielded = fieldedOf(seat.pieces);
  switch (each) {
    case 'member':
      return bond === undefined
        ? fielded.length
        : (bondsOf(seat).find(({ id }) => id === bond)?.members ?? 0);
    case 'layer':
      return bond === undefined ? activeLayersOf(seat) : (seat.layers[bond] ?? 0);
    case 'credit':
      return seat.credits;
    case 'item':
      return fielded.flatMap((unit) => unit.items).length;
    case 'activeBond':
      return activeBondsOf(seat).length;
    case 'benchUnit':
      return unitsOf(seat.pieces).length - fielded.length;
    case 'shopLevel':
      return seat.shop.level;
    case 'leak':
      return seat.lastLeaks;
  }
}
