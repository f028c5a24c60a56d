/** The one stat pipeline: (base + flat) × (1 + the sum of percentages). */
import { content } from '../../content/index.ts';
import { BODY_STATS, type BodyStat, type Stat, type WeaponStat } from '../../content/schema/terms.ts';
import type { Cover } from '../board/range.ts';
import { clamp, TICKS_PER_SECOND, TILE } from '../measures.ts';
import type { Kit, Weapon } from './kit.ts';
import type { Modifier } from './source.ts';

export type FinalStat = BodyStat | WeaponStat;

/** Whole numbers: times in ticks, `speed` and `splash` in 1024ths of a tile. */
export interface Stats extends Record<BodyStat, number> {
  weapons: WeaponStats[];
}

export interface WeaponStats {
  attack: number;
  interval: number;
  splash: number;
  cover: Cover;
}

const SCALES: Partial<Record<FinalStat, number>> = {
  interval: TICKS_PER_SECOND,
  redeploy: TICKS_PER_SECOND,
  speed: TILE,
  splash: TILE,
};

const BOUNDS: Partial<Record<FinalStat, readonly [least: number, most: number]>> = {
  health: [1, Infinity],
  resistance: [-100, content.battle.resistanceCap],
  pierce: [0, 100],
  vulnerability: [-80, Infinity],
  share: [0, 80],
  elementResistance: [-200, 100],
  redeploy: [TICKS_PER_SECOND, Infinity],
  interval: [4, Infinity],
  range: [1, Infinity],
};

/** However many bonuses pile up, a weapon fires at most this much faster than its base. */
const SHORTEST_INTERVAL_PERCENT = -75;

export function finalStats(kit: Kit, modifiers: readonly Modifier[]): Stats {
  const stats = {
    ...unmodifiedStats(kit),
    weapons: kit.weapons.map((weapon) => weaponStats(weapon, modifiers)),
  };
  for (const { stat } of modifiers) {
    if (isBodyStat(stat)) stats[stat] = finalValue(stat, kit.base[stat], modifiers, null);
  }
  return stats;
}

const BODY = new Set<Stat>(BODY_STATS);

function isBodyStat(stat: Stat): stat is BodyStat {
  return BODY.has(stat);
}

const unmodified = new WeakMap<Kit, Stats>();

/** Most stats have no modifier, and a battle asks for a unit's stats at every buff. */
function unmodifiedStats(kit: Kit): Stats {
  let stats = unmodified.get(kit);
  if (stats) return stats;
  stats = { ...kit.base, weapons: [] };
  for (const stat of BODY_STATS) stats[stat] = finalValue(stat, kit.base[stat], [], null);
  unmodified.set(kit, stats);
  return stats;
}

function weaponStats(weapon: Weapon, modifiers: readonly Modifier[]): WeaponStats {
  const { shape, min, max } = weapon.range;
  return {
    attack: finalValue('attack', weapon.attack, modifiers, weapon),
    interval: finalValue('interval', weapon.interval, modifiers, weapon),
    splash: finalValue('splash', weapon.splash, modifiers, weapon),
    cover: { shape, min, max: finalValue('range', max, modifiers, weapon), lobbed: weapon.lobbed },
  };
}

function bearsOn(modified: Stat, stat: FinalStat, weapon: Weapon | null): boolean {
  if (modified === 'kineticAttack') return stat === 'attack' && weapon?.type === 'kinetic';
  if (modified === 'energyAttack') return stat === 'attack' && weapon?.type === 'energy';
  return modified === stat;
}

function finalValue(
  stat: FinalStat,
  base: number,
  modifiers: readonly Modifier[],
  weapon: Weapon | null,
): number {
  let flat = 0;
  let percent = 0;
  for (const modifier of modifiers) {
    if (!bearsOn(modifier.stat, stat, weapon)) continue;
    flat += modifier.flat;
    percent += modifier.percent;
  }
  const factor = 100 + Math.max(percent, stat === 'interval' ? SHORTEST_INTERVAL_PERCENT : -100);
  const value = Math.round(((base + flat) * (SCALES[stat] ?? 1) * factor) / 100) | 0;
  const bounds = BOUNDS[stat];
  return bounds ? clamp(value, bounds[0], bounds[1]) : Math.max(0, value);
}

/** A number and what made it, in seconds and tiles. */
export interface Chain {
  base: number;
  value: number;
  modifiers: Modifier[];
}

export function chainOf(
  stat: FinalStat,
  base: number,
  modifiers: readonly Modifier[],
  weapon: Weapon | null,
): Chain {
  const measured = (applied: readonly Modifier[]) =>
    Math.round((finalValue(stat, base, applied, weapon) * 100) / (SCALES[stat] ?? 1)) / 100;
  return {
    base: measured([]),
    value: measured(modifiers),
    modifiers: modifiers
      .filter((modifier) => bearsOn(modifier.stat, stat, weapon))
      .map(({ source, stat: modified, flat, percent }) => ({ source, stat: modified, flat, percent })),
  };
}
