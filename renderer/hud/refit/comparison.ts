/** The figures that a refit's card sets side by side. */
import { BETTER_WHEN_LOWER, BODY_STATS, type BodyStat } from '../../../content/schema/terms.ts';
import { isMending } from '../../../sim/battle/combat/targeting.ts';
import type { MachineFigures } from '../../../sim/expedition/queries/machineFigures.ts';
import { at } from '../../../sim/lookup.ts';
import { TICKS_PER_SECOND, TILE } from '../../../sim/measures.ts';
import { tenths } from '../../text/numbers.ts';

export type Figure = 'damage' | 'mending' | 'range' | 'splash' | 'ammunition' | 'power' | 'skill' | BodyStat;

export interface Comparison {
  figure: Figure;
  /** Null where the machine has no such thing. Infinity is a skill that is never paid for, or endless shots. */
  before: number | null;
  after: number | null;
  advantage: 'better' | 'worse' | null;
}

const ALWAYS_SHOWN: Figure[] = ['damage', 'mending', 'range', 'power', 'skill'];
/** Recharge and upkeep are in the spare power. */
const SHOWN_IF_CHANGED: Figure[] = [
  'splash',
  'ammunition',
  ...BODY_STATS.filter((stat) => stat !== 'recharge' && stat !== 'upkeep'),
];
const LOWER_IS_BETTER: Figure[] = ['skill', ...BODY_STATS.filter((stat) => BETTER_WHEN_LOWER.includes(stat))];

function perSecond({ kit, stats }: MachineFigures, mending: boolean): number | null {
  const guns = stats.weapons.filter((_, index) => isMending(at(kit.weapons, index)) === mending);
  if (guns.length === 0) return null;
  return Math.round(
    guns.reduce((sum, { attack, interval }) => sum + (attack * TICKS_PER_SECOND) / interval, 0),
  );
}

function greatest(values: number[]): number | null {
  return values.length > 0 ? Math.max(...values) : null;
}

function valueOf(machine: MachineFigures, figure: Figure): number | null {
  const { kit, stats, power } = machine;
  if (figure === 'damage' || figure === 'mending') return perSecond(machine, figure === 'mending');
  if (figure === 'range') return greatest(stats.weapons.map(({ cover }) => cover.max));
  if (figure === 'splash') return greatest(stats.weapons.map(({ splash }) => tenths(splash / TILE))) ?? 0;
  if (figure === 'ammunition')
    return Math.min(...kit.weapons.map(({ ammunition }) => ammunition ?? Infinity));
  if (figure === 'power') return tenths(power.recharge - power.upkeep - power.shots);
  if (figure === 'skill') return kit.skill && (power.secondsToSkill ?? Infinity);
  if (figure === 'speed') return tenths(stats.speed / TILE);
  return figure === 'redeploy' ? tenths(stats.redeploy / TICKS_PER_SECOND) : stats[figure];
}

export function compare(from: MachineFigures, to: MachineFigures): Comparison[] {
  const rowOf = (figure: Figure): Comparison => {
    const [before, after] = [valueOf(from, figure), valueOf(to, figure)];
    const worth = (value: number | null) =>
      value === null ? -Infinity : LOWER_IS_BETTER.includes(figure) ? -value : value;
    const advantage =
      worth(after) === worth(before) ? null : worth(after) > worth(before) ? 'better' : 'worse';
    return { figure, before, after, advantage };
  };
  return [
    ...ALWAYS_SHOWN.map(rowOf).filter(({ before, after }) => before !== null || after !== null),
    ...SHOWN_IF_CHANGED.map(rowOf).filter(({ advantage }) => advantage),
  ];
}
