/** What a design costs, from its final stats. No term is negative, and none falls when a stat improves. */
import type { Ruleset } from '../../content/ruleset.ts';
import { SLOT_KINDS, type Fitting } from '../../content/schema/parts.ts';
import { atLevel, type Level } from '../../content/schema/terms.ts';
import { castingCharge } from '../battle/combat/charge.ts';
import { chassisOf, isMelee, type Kit, type Weapon } from '../blueprint/kit.ts';
import { finalStats, type Stats, type WeaponStats } from '../blueprint/stats.ts';
import { at } from '../lookup.ts';
import { TICKS_PER_SECOND, TILE } from '../measures.ts';

export const COST_TERMS = ['offence', 'staying', 'mobility', 'power', 'skill', 'wits'] as const;

export interface Cost {
  /** `wits` is the brain, the chassis's slots, and what parts do beyond their stats. */
  terms: Record<(typeof COST_TERMS)[number], number>;
  /** The sum of the terms on a convex curve, rounded up. */
  total: number;
}

export type Pricing = Pick<Ruleset['workshop'], 'rates' | 'prices'>;
type Rates = Pricing['rates'];

export function costOf(
  ruleset: Ruleset,
  kit: Kit,
  stats = finalStats(ruleset, kit, kit.modifiers),
  pricing: Pricing = ruleset.workshop,
): Cost {
  const { rates, prices } = pricing;
  const { offence, shotCharge } = fireOf(ruleset, rates, kit, stats);
  const staying = stayingOf(rates, stats);
  const skillCharge = sustainedCharge(ruleset, rates, stats) - (shotCharge * rates.shotChargePercent) / 100;
  const { blueprint, items } = kit.look;
  const fittings = [...blueprint.parts, ...items];
  const onOffence = compoundingOf(ruleset, pricing, fittings, 'offence');
  const onStaying = compoundingOf(ruleset, pricing, fittings, 'staying');
  // What raises a weapon's damage mostly does so by its attack, on which skills draw too.
  const attack = (stats.weapons[0]?.attack ?? 0) * (1 + onOffence.whole);
  const priceOf = (part: string, level: Level) => {
    const price = prices[part];
    if (!price) return 0;
    const shares =
      offence * atLevel(price.offence, level) +
      staying * atLevel(price.staying, level) +
      attack * atLevel(price.attack, level) +
      stats.capacity * atLevel(price.capacity, level);
    return atLevel(price.points, level) + shares / 100;
  };
  const { slots } = chassisOf(ruleset, blueprint);
  const isConfined = kit.locomotion === 'fixed' && !fittings.some(({ part }) => prices[part]?.reachesFar);
  const brainShare = isConfined ? shareIfFixed(stats, 0, rates.fixedBrainPercent) : 1;
  const passivePriceOf = ({ part, level }: Fitting) => {
    const { kind } = ruleset.parts.get(part);
    if (kind === 'skill') return 0;
    return priceOf(part, level) * (kind === 'brain' ? brainShare : 1);
  };
  const presence = isConfined ? shareIfFixed(stats, rates.fixedPercent, rates.fixedRangePercent) : 1;
  const terms = {
    offence: offence * presence,
    staying: staying * presence,
    mobility: mobilityOf(rates, kit, stats, offence + staying),
    power: stats.capacity * rates.capacity + spareRecharge(stats) * rates.spareRecharge,
    skill: kit.skill
      ? priceOf(kit.skill.part, kit.skill.level) * castsPerMinute(ruleset, kit, stats, skillCharge)
      : 0,
    wits:
      sum(SLOT_KINDS.map((kind) => slots[kind] * rates.slot)) +
      sum(fittings.map(passivePriceOf)) +
      offence * onOffence.beyondSum +
      staying * onStaying.beyondSum,
  };
  const plain = sum(Object.values(terms));
  return { terms, total: Math.ceil(plain * (1 + plain / ruleset.workshop.doublingSum)) };
}

function sum(values: number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** The share by which parts raise a term if each multiplies the others. Their own prices pay for the plain sum. */
function compoundingOf(
  ruleset: Ruleset,
  { rates, prices }: Pricing,
  fittings: Fitting[],
  term: 'offence' | 'staying',
): { whole: number; beyondSum: number } {
  const shares = fittings
    .filter(({ part }) => !['skill', 'brain'].includes(ruleset.parts.get(part).kind))
    .map(({ part, level }) => atLevel(prices[part]?.[term] ?? 0, level) / 100);
  const whole = shares.reduce((product, share) => product * (1 + share), 1) - 1;
  const paid = rates.compoundPercent / 100;
  return { whole: whole * paid, beyondSum: Math.max(0, whole - sum(shares)) * paid };
}

/** Prices are for a machine that brings itself into the fight. A fixed one is in it as far as its guns reach. */
function shareIfFixed({ weapons }: Stats, percent: number, perTile: number): number {
  const reach = Math.max(1, ...weapons.map(({ cover }) => cover.max));
  return Math.min(1, (percent + (reach - 1) * perTile) / 100);
}

function spareRecharge({ recharge, upkeep }: Stats): number {
  return Math.max(0, recharge - upkeep);
}

/** The charge a second that the battery can give over the sustained time, its starting charge included. */
function sustainedCharge(ruleset: Ruleset, rates: Rates, stats: Stats): number {
  const stored = (stats.capacity * ruleset.battle.charge.startPercent) / 100;
  const least = (stats.recharge * rates.leastChargePercent) / 100;
  return Math.max(least, stats.recharge - stats.upkeep + stored / ruleset.workshop.sustainSeconds);
}

/** What its fire is worth, and the charge a second that it takes. The weapon that does the most with its charge is fed first. */
function fireOf(
  ruleset: Ruleset,
  rates: Rates,
  kit: Kit,
  stats: Stats,
): { offence: number; shotCharge: number } {
  const guns = kit.weapons.map((weapon, index) => {
    const final = at(stats.weapons, index);
    return {
      worth: shotWorth(rates, weapon, final, stats.pierce),
      cost: weapon.shotCost,
      rate: Math.min(
        TICKS_PER_SECOND / final.interval,
        (weapon.ammunition ?? Infinity) / ruleset.workshop.sustainSeconds,
      ),
    };
  });
  const wakingCharge = (stats.recharge * rates.wakingChargePercent) / 100;
  let charge = sustainedCharge(ruleset, rates, stats);
  let worth = 0;
  for (const gun of guns.toSorted((a, b) => b.worth * a.cost - a.worth * b.cost)) {
    const shots = gun.cost === 0 ? gun.rate : Math.min(gun.rate, charge / gun.cost);
    charge = Math.max(0, charge - shots * gun.cost);
    const waking = gun.cost === 0 ? 0 : Math.min(gun.rate, wakingCharge / gun.cost);
    worth += Math.max(shots, waking, (gun.rate * rates.leastFirePercent) / 100) * gun.worth;
  }
  return { offence: worth * rates.damage, shotCharge: sustainedCharge(ruleset, rates, stats) - charge };
}

function shotWorth(
  rates: Rates,
  weapon: Weapon,
  { attack, splash, cover }: WeaponStats,
  pierce: number,
): number {
  const riders =
    weapon.knockback * rates.knockback +
    weapon.stun * rates.stun +
    weapon.shred * rates.shred +
    weapon.batteryDamage * rates.batteryDamage +
    (weapon.buildUp?.amount ?? 0) * rates.buildUp;
  const damage = attack * rates.byType[weapon.type] * (1 + (pierce * rates.piercePercent) / 100);
  const reach = 1 + ((cover.max - 1) * rates.rangePercent * rates.byShape[cover.shape]) / 100;
  const spread = 1 + ((splash / TILE) * rates.splashPercent) / 100;
  const isGroundOnly = weapon.hits === 'ground' || isMelee(weapon);
  const targets = weapon.hits === 'air' ? rates.airOnly : isGroundOnly ? rates.groundOnly : 1;
  return (damage + riders) * reach * spread * targets;
}

/** Armour and resistance each guard against half of what comes, and are worth more on more health. */
function stayingOf(rates: Rates, { health, armour, resistance, vulnerability, block }: Stats): number {
  const againstKinetic = 1 + (armour * rates.armourPercent) / 100;
  const againstEnergy = 100 / (100 - resistance);
  const toughness = ((againstKinetic + againstEnergy) / 2) * (100 / (100 + vulnerability));
  return health * toughness * rates.health + block * rates.block;
}

function mobilityOf(
  rates: Rates,
  { locomotion, brain }: Kit,
  { speed, move }: Stats,
  strength: number,
): number {
  if (locomotion === 'fixed') return 0;
  const lift = { walker: 0, hover: rates.hoverPercent, flyer: rates.flightPercent }[locomotion];
  const pace = brain.movement === 'hold' ? 0 : (speed / TILE) * rates.speedPercent;
  return (speed / TILE) * rates.speed + move * rates.move + (strength * (lift + pace)) / 100;
}

/** At most once a second, and never if the battery is too small. */
function castsPerMinute(ruleset: Ruleset, { skill }: Kit, stats: Stats, charge: number): number {
  if (!skill || castingCharge(ruleset, skill, stats.capacity) > stats.capacity) return 0;
  return Math.min(60, (Math.max(0, charge) * 60) / Math.max(1, skill.cost));
}
