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
  stat: FinalStat;
  scale: number;
  least: number;
  most: number;
}

function measure(stat: FinalStat, { scale = 1, least = 0, most = LARGEST } = {}): Measure {
  return { stat, scale, least, most };
}

const MEASURES: Record<FinalStat, Measure> = {
  health: measure('health', { least: 1 }),
  armour: measure('armour'),
  resistance: measure('resistance', { least: -100, most: 100 }),
  block: measure('block'),
  speed: measure('speed', { scale: TILE }),
  move: measure('move'),
  capacity: measure('capacity'),
  recharge: measure('recharge'),
  upkeep: measure('upkeep'),
  pierce: measure('pierce', { most: 100 }),
  vulnerability: measure('vulnerability', { least: -80 }),
  share: measure('share', { most: 80 }),
  elementResistance: measure('elementResistance', { least: -200, most: 100 }),
  redeploy: measure('redeploy', { scale: TICKS_PER_SECOND, least: TICKS_PER_SECOND }),
  attack: measure('attack'),
  interval: measure('interval', { scale: TICKS_PER_SECOND, least: 4 }),
  splash: measure('splash', { scale: TILE, most: WIDEST * TILE }),
  range: measure('range', { least: 1 }),
};

/** However many bonuses pile up, a weapon fires at most this much faster than its base. */
const SHORTEST_INTERVAL_PERCENT = -75;

export function finalStats(ruleset: Ruleset, kit: Kit, modifiers: readonly Modifier[]): Stats {
  const { base } = kit;
  const final = (stat: Measure, value: number) => measured(stat, value, modifiers, null);
  return {
    health: final(MEASURES.health, base.health),
    armour: final(MEASURES.armour, base.armour),
    resistance: Math.min(final(MEASURES.resistance, base.resistance), ruleset.battle.resistanceCap),
    block: final(MEASURES.block, base.block),
    speed: final(MEASURES.speed, base.speed),
    move: final(MEASURES.move, base.move),
    capacity: final(MEASURES.capacity, base.capacity),
    recharge: final(MEASURES.recharge, base.recharge),
    upkeep: final(MEASURES.upkeep, base.upkeep),
    pierce: final(MEASURES.pierce, base.pierce),
    vulnerability: final(MEASURES.vulnerability, base.vulnerability),
    share: final(MEASURES.share, base.share),
    elementResistance: final(MEASURES.elementResistance, base.elementResistance),
    redeploy: final(MEASURES.redeploy, base.redeploy),
    weapons: kit.weapons.map((weapon) => weaponStats(weapon, modifiers)),
  };
}

function weaponStats(weapon: Weapon, modifiers: readonly Modifier[]): WeaponStats {
  const { shape, min, max } = weapon.range;
  return {
    attack: measured(MEASURES.attack, weapon.attack, modifiers, weapon),
    interval: measured(MEASURES.interval, weapon.interval, modifiers, weapon),
    splash: measured(MEASURES.splash, weapon.splash, modifiers, weapon),
    cover: { shape, min, max: measured(MEASURES.range, max, modifiers, weapon), lobbed: weapon.lobbed },
  };
}

function bearsOn(modified: Stat, stat: FinalStat, weapon: Weapon | null): boolean {
  if (modified === stat) return true;
  if (stat !== 'attack') return false;
  if (modified === 'kineticAttack') return weapon?.type === 'kinetic';
  return modified === 'energyAttack' && weapon?.type === 'energy';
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
  return measured(MEASURES[stat], base, modifiers, weapon);
}

function measured(
  { stat, scale, least, most }: Measure,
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
  const valueWith = (applied: readonly Modifier[]) =>
    Math.round((finalValue(ruleset, stat, base, applied, weapon) * 100) / MEASURES[stat].scale) / 100;
  return {
    base: valueWith([]),
    value: valueWith(modifiers),
    modifiers: modifiers
      .filter((modifier) => bearsOn(modifier.stat, stat, weapon))
      .map(({ source, stat: modified, flat, percent }) => ({ source, stat: modified, flat, percent })),
  };
}
