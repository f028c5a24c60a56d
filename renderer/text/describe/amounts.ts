import type { Amount } from '../../../content/schema/effects.ts';
import { atLevel, type Levelled, type Stat } from '../../../content/schema/terms.ts';
import { formatChange, formatNumber } from '../numbers.ts';
import { nameOf } from './names.ts';
import { joined, percentText, phrase, present, withNotes } from './phrases.ts';
import type { EffectUsage } from './usage.ts';

type Measure = 'points' | 'percent' | 'seconds';

/** Turns a written value into a phrase: "40" into "40 energy damage". A `share` is a value like "150% attack". */
type Wording = (value: string, form: 'plain' | 'share') => string;

/** The stats that are not counted in plain points. */
export const FLAT_MEASURES: Partial<Record<Stat, Measure>> = {
  resistance: 'percent',
  pierce: 'percent',
  vulnerability: 'percent',
  share: 'percent',
  elementResistance: 'percent',
  interval: 'seconds',
  redeploy: 'seconds',
};

export function isFixed(amount: Levelled | object): amount is Levelled {
  return typeof amount === 'number' || Array.isArray(amount);
}

function measured(value: string, measure: Measure): string {
  return measure === 'points' ? value : phrase(`measure.${measure}`, { value });
}

/** "layer" in the bond's own text, and "Cinder layer" anywhere else. */
export function bondThing(thing: string, bond: string, count: number, usage: EffectUsage): string {
  const context = bond === usage.bond?.id ? 'own' : undefined;
  return phrase(`counted.${thing}`, { bond: nameOf('bond', bond), count, context });
}

function perText(value: string, count: number, thing: string): string {
  return phrase('per', { value, count, thing });
}

/** With `change`, the value is a bonus in that measure and carries its sign. */
export function amountText(amount: Amount, usage: EffectUsage, word: Wording, change?: Measure): string {
  const write = (value: number) => (change ? measured(formatChange(value), change) : formatNumber(value));
  if (isFixed(amount)) return word(write(atLevel(amount, usage.level)), 'plain');
  const percent = atLevel(amount.percent, usage.level);
  const plus = atLevel(amount.plus ?? 0, usage.level);

  // A count reads best in whole steps: 25% of the layers is "+1 per 4 layers".
  const growing = (thing: (count: number) => string, now: number) => {
    const count = 100 % percent === 0 ? 100 / percent : 1;
    const gain = (percent * count) / 100;
    const exact = plus + (now * percent) / 100;
    const base = change ? exact : Math.round(exact);
    if (base === 0) return perText(word(write(gain), 'plain'), count, thing(count));
    const growth = perText(measured(formatChange(gain), change ?? 'points'), count, thing(count));
    return withNotes(word(write(base), 'plain'), [growth]);
  };

  switch (amount.of) {
    case 'refits':
      return growing((count) => phrase('counted.refit', { count }), 0);
    case 'items':
      return growing((count) => phrase('counted.wornItem', { count }), 0);
    case 'members':
      return growing((count) => bondThing('member', amount.bond, count, usage), 0);
    case 'layers': {
      const now = amount.bond === usage.bond?.id ? usage.bond.layers : 0;
      return growing((count) => bondThing('layer', amount.bond, count, usage), now);
    }
    case 'attack':
    case 'health':
    case 'armour':
    case 'capacity':
    case 'targetHealth':
    case 'event':
    case 'membersAttack':
    case 'membersHealth': {
      const share = phrase(`share.${amount.of}`, {
        percent: percentText(percent),
        bond: 'bond' in amount ? nameOf('bond', amount.bond) : undefined,
        context: amount.of === 'health' && usage.onSelf ? 'self' : usage.trigger,
      });
      return word(plus === 0 ? share : phrase('share.plus', { share, plus: formatNumber(plus) }), 'share');
    }
  }
}

export interface Bonus {
  stat: Stat;
  flat?: Amount | undefined;
  percent?: Amount | undefined;
}

export function bonusList(bonuses: readonly Bonus[], usage: EffectUsage): string {
  return joined(
    'bonuses',
    bonuses.flatMap(({ stat, flat, percent }) => {
      const word: Wording = (value, context) =>
        phrase('bonus', { value, context, stat: phrase(`stats.${stat}.word`) });
      return present([
        flat !== undefined && amountText(flat, usage, word, FLAT_MEASURES[stat] ?? 'points'),
        percent !== undefined && amountText(percent, usage, word, 'percent'),
      ]);
    }),
  );
}

/** These read badly as a bonus ("gains −30% damage taken"), so a plain change to one has a verb of its own. */
const STATS_WITH_VERBS: readonly Stat[] = ['vulnerability', 'interval', 'share', 'redeploy'];

export function statVerb(
  { stat, flat, percent }: Bonus,
  usage: EffectUsage,
): { verb: string; size: string } | null {
  const amount = flat === undefined || percent === undefined ? (flat ?? percent) : undefined;
  if (!STATS_WITH_VERBS.includes(stat) || amount === undefined || !isFixed(amount)) return null;
  const change = atLevel(amount, usage.level);
  const measure = flat === undefined ? 'percent' : (FLAT_MEASURES[stat] ?? 'points');
  return {
    verb: `act.${change < 0 ? 'lower' : 'raise'}.${stat}`,
    size: measured(formatNumber(Math.abs(change)), measure),
  };
}
