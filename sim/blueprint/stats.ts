/** The one stat pipeline: (base + flat) × (1 + the sum of percentages). */
import type { Ruleset } from '../../content/ruleset.ts';
import { LARGEST, WIDEST, type BodyStat, type Stat, type WeaponStat } from '../../content/schema/terms.ts';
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

/** What a stat's value in the content is multiplied by, and the bounds of the result. */
interface Measure {
  scale: number;
  least: number;
  most: number;
}

const PLAIN: Measure = { scale: 1, least: 0, most: LARGEST };

const MEASURES = new Map<FinalStat, Measure>([
  ['health', { scale: 1, least: 1, most: LARGEST }],
  ['resistance', { scale: 1, least: -100, most: 100 }],
  ['speed', { scale: TILE, least: 0, most: LARGEST }],
  ['pierce', { scale: 1, least: 0, most: 100 }],
  ['vulnerability', { scale: 1, least: -80, most: LARGEST }],
  ['share', { scale: 1, least: 0, most: 80 }],
  ['elementResistance', { scale: 1, least: -200, most: 100 }],
  ['redeploy', { scale: TICKS_PER_SECOND, least: TICKS_PER_SECOND, most: LARGEST }],
  ['interval', { scale: TICKS_PER_SECOND, least: 4, most: LARGEST }],
  ['splash', { scale: TILE, least: 0, most: WIDEST * TILE }],
  ['range', { scale: 1, least: 1, most: LARGEST }],
]);

function measureOf(stat: FinalStat): Measure {
  return MEASURES.get(stat) ?? PLAIN;
}

/** However many bonuses pile up, a weapon fires at most this much faster than its base. */
const SHORTEST_INTERVAL_PERCENT = -75;

export function finalStats(ruleset: Ruleset, kit: Kit, modifiers: readonly Modifier[]): Stats {
  const { base } = kit;
  const final = (stat: BodyStat, value: number) => finalValue(ruleset, stat, value, modifiers, null);
  return {
    health: final('health', base.health),
    armour: final('armour', base.armour),
    resistance: final('resistance', base.resistance),
    block: final('block', base.block),
    speed: final('speed', base.speed),
    move: final('move', base.move),
    capacity: final('capacity', base.capacity),
    recharge: final('recharge', base.recharge),
    upkeep: final('upkeep', base.upkeep),
    pierce: final('pierce', base.pierce),
    vulnerability: final('vulnerability', base.vulnerability),
    share: final('share', base.share),
    elementResistance: final('elementResistance', base.elementResistance),
    redeploy: final('redeploy', base.redeploy),
    weapons: kit.weapons.map((weapon) => weaponStats(ruleset, weapon, modifiers)),
  };
}

function weaponStats(ruleset: Ruleset, weapon: Weapon, modifiers: readonly Modifier[]): WeaponStats {
  const { shape, min, max } = weapon.range;
  return {
    attack: finalValue(ruleset, 'attack', weapon.attack, modifiers, weapon),
    interval: finalValue(ruleset, 'interval', weapon.interval, modifiers, weapon),
    splash: finalValue(ruleset, 'splash', weapon.splash, modifiers, weapon),
    cover: { shape, min, max: finalValue(ruleset, 'range', max, modifiers, weapon), lobbed: weapon.lobbed },
  };
}

function bearsOn(modified: Stat, stat: FinalStat, weapon: Weapon | null): boolean {
  if (modified === 'kineticAttack') return stat === 'attack' && weapon?.type === 'kinetic';
  if (modified === 'energyAttack') return stat === 'attack' && weapon?.type === 'energy';
  return modified === stat;
}

function finalValue(
  ruleset: Ruleset,
  stat: FinalStat,
  base: number,
  modifiers: readonly Modifier[],
  weapon: Weapon | null,
): number {
  const value = modifiedValue(stat, base, modifiers, weapon);
  return stat === 'resistance' ? Math.min(value, ruleset.battle.resistanceCap) : value;
}

/** Without the ruleset's cap on resistance. */
export function modifiedValue(
  stat: FinalStat,
  base: number,
  modifiers: readonly Modifier[],
  weapon: Weapon | null = null,
): number {
  let flat = 0;
  let percent = 0;
  for (const modifier of modifiers) {
    if (!bearsOn(modifier.stat, stat, weapon)) continue;
    flat += modifier.flat;
    percent += modifier.percent;
  }
  const factor = 100 + Math.max(percent, stat === 'interval' ? SHORTEST_INTERVAL_PERCENT : -100);
  const { scale, least, most } = measureOf(stat);
  return clamp(Math.round(((base + flat) * scale * factor) / 100), least, most) | 0;
}

/** A number and what made it, in seconds and tiles. */
export interface Chain {
  base: number;
  value: number;
  modifiers: Modifier[];
}

export function chainOf(
  ruleset: Ruleset,
  stat: FinalStat,
  base: number,
  modifiers: readonly Modifier[],
  weapon: Weapon | null,
): Chain {
  const measured = (applied: readonly Modifier[]) =>
    Math.round((finalValue(ruleset, stat, base, applied, weapon) * 100) / measureOf(stat).scale) / 100;
  return {
    base: measured([]),
    value: measured(modifiers),
    modifiers: modifiers
      .filter((modifier) => bearsOn(modifier.stat, stat, weapon))
      .map(({ source, stat: modified, flat, percent }) => ({ source, stat: modified, flat, percent })),
  };
}
