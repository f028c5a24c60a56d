/** What a unit's stats are made of in a battle, and keeping them up to date. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Element, Stat, Status } from '../../../content/schema/terms.ts';
import type { Modifier } from '../../blueprint/source.ts';
import { finalStats } from '../../blueprint/stats.ts';
import { remembered } from '../../lookup.ts';
import type { HeldModifier, Unit } from '../state.ts';
import { markStale, type Tick } from '../tick.ts';
import { MOST_MODIFIERS } from '../limits.ts';

type BattleTuning = Ruleset['battle'];

function fromStatus(id: Status, stat: Stat, percent: number): Modifier {
  return { source: { kind: 'status', id }, stat, flat: 0, percent };
}

function fromBurst(id: Element, stat: Stat, flat: number): Modifier {
  return { source: { kind: 'element', id }, stat, flat, percent: 0 };
}

const statusModifiersOf = remembered(({ statuses }: BattleTuning): Partial<Record<Status, Modifier[]>> => ({
  slow: [fromStatus('slow', 'speed', -statuses.slowPercent)],
  chill: [
    fromStatus('chill', 'speed', -statuses.chillPercent),
    fromStatus('chill', 'interval', statuses.chillPercent),
  ],
  shred: [fromStatus('shred', 'armour', -statuses.shredPercent)],
  panic: [fromStatus('panic', 'speed', statuses.panicSpeedPercent)],
}));

const burstModifiersOf = remembered(({ elements }: BattleTuning): Partial<Record<Element, Modifier[]>> => ({
  corrosion: [fromBurst('corrosion', 'armour', -elements.corrosion.armour)],
  burn: [fromBurst('burn', 'resistance', -elements.burn.resistance)],
}));

export function modifiersOf(ruleset: Ruleset, unit: Unit): Modifier[] {
  const modifiers = [...unit.kit.modifiers, ...(unit.march?.growth ?? []), ...unit.modifiers];
  for (const { status } of unit.statuses)
    modifiers.push(...(statusModifiersOf(ruleset.battle)[status] ?? []));
  if (unit.burst) modifiers.push(...(burstModifiersOf(ruleset.battle)[unit.burst.element] ?? []));
  return modifiers;
}

/** Adds a modifier, or renews the one that the same rule gave before, piling it up to `mostStacks`. */
export function giveModifier(tick: Tick, unit: Unit, given: HeldModifier, mostStacks: number): void {
  unit.nextExpiry = Math.min(unit.nextExpiry, given.until);
  const held = unit.modifiers.find(
    ({ giver, slot, stat, source }) =>
      giver === given.giver && slot === given.slot && stat === given.stat && source.id === given.source.id,
  );
  if (!held) return addModifier(tick, unit, given);
  // Of those who give a unique one together, the strongest counts.
  if (given.giver === 0 && held.until === given.until && sizeOf(held) >= sizeOf(given)) return;
  held.until = given.until;
  held.stacks = Math.min(mostStacks, held.stacks + 1);
  const flat = Math.round(given.flat * held.stacks * 100) / 100;
  const percent = Math.round(given.percent * held.stacks * 100) / 100;
  if (flat === held.flat && percent === held.percent) return;
  held.flat = flat;
  held.percent = percent;
  markStale(tick, unit);
}

/** A copy, since one is given to many. */
function addModifier(
  tick: Tick,
  unit: Unit,
  { source, stat, flat, percent, giver, slot, stacks, until }: HeldModifier,
): void {
  if (unit.modifiers.length * tick.field.teams[unit.side].units.length >= MOST_MODIFIERS) return;
  unit.modifiers.push({ source, stat, flat, percent, giver, slot, stacks, until });
  markStale(tick, unit);
}

function sizeOf({ flat, percent }: Modifier): number {
  return Math.abs(flat) + Math.abs(percent);
}

export function endModifiers(tick: Tick, unit: Unit, ends: (held: HeldModifier) => boolean): void {
  if (!unit.modifiers.some(ends)) return;
  unit.modifiers = unit.modifiers.filter((held) => !ends(held));
  markStale(tick, unit);
}

/** Health and charge keep their share of the maximum, so an aura that comes and goes repairs nothing. */
export function refreshStats(tick: Tick): void {
  for (let unit = tick.stale.pop(); unit; unit = tick.stale.pop()) {
    const before = unit.stats;
    unit.stats = finalStats(tick.ruleset, unit.kit, modifiersOf(tick.ruleset, unit));
    if (unit.bar > 0) unit.stats.health = unit.bar;
    unit.isStale = false;
    if (unit.health > 0) unit.health = Math.max(1, rescaled(unit.health, before.health, unit.stats.health));
    unit.charge = rescaled(unit.charge, before.capacity, unit.stats.capacity);
  }
}

function rescaled(value: number, from: number, to: number): number {
  return from === 0 ? 0 : Math.round((value * to) / from);
}
