import { COST_TERMS, type Cost } from '../../../../sim/workshop/cost.ts';

export const SHOWN_TERMS = [...COST_TERMS, 'premium'] as const;
export type ShownTerm = (typeof SHOWN_TERMS)[number];

/** Whole numbers that add up to the total. The premium is what the convex curve adds to the other terms. */
export function wholeTerms({ terms, total }: Cost): Record<ShownTerm, number> {
  const whole = { ...terms };
  for (const term of COST_TERMS) whole[term] = Math.round(terms[term]);
  const premium = () => COST_TERMS.reduce((left, term) => left - whole[term], total);
  // In a cheap design, rounding up can add more than the curve does. Those that gained the most give it back.
  const gain = (term: keyof Cost['terms']) => whole[term] - terms[term];
  for (const term of COST_TERMS.toSorted((a, b) => gain(b) - gain(a))) if (premium() < 0) whole[term]--;
  return { ...whole, premium: premium() };
}
