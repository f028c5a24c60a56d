import type { Status } from '../../../content/schema/terms.ts';
import { FOREVER, percentOf, toTicks } from '../../measures.ts';
import { bitOf, bitsOf } from './statusBits.ts';
import type { HeldStatus, Unit } from '../state.ts';
import { markStale, type Tick } from '../tick.ts';
import { isBossOrWarden } from '../units/units.ts';

/** Masks over `statusBits`, for the questions that are asked on every tick. */
export const HELPLESS = bitsOf(['stun', 'freeze']);
export const ROOTED = HELPLESS | bitOf('pinned');
export const AFRAID = bitOf('fear');
export const PANICKED = bitOf('panic');
export const HIDDEN = bitOf('hidden');
export const CAMOUFLAGED = bitOf('camouflage');
export const REVEALED = bitOf('revealed');
export const BLIGHTED = bitOf('blight');
const CONTROLLING = ROOTED | AFRAID | PANICKED;
export const HARMFUL = CONTROLLING | BLIGHTED | bitsOf(['slow', 'chill', 'silence', 'shred', 'revealed']);
const CHANGES_STATS = bitsOf(['slow', 'chill', 'shred', 'panic']);

export function hasAny(unit: Unit, mask: number): boolean {
  return (unit.statusBits & mask) !== 0;
}

export function hasStatus(unit: Unit, status: Status): boolean {
  return unit.statusBits !== 0 && hasAny(unit, bitOf(status));
}

export function canAct(unit: Unit): boolean {
  return !unit.isBrownedOut && !hasAny(unit, HELPLESS);
}

export function isSilenced(unit: Unit): boolean {
  return hasStatus(unit, 'silence') || unit.burst?.element === 'decay';
}

/** A status that a unit already has lasts until the later of the two ends. */
export function giveStatus(tick: Tick, unit: Unit, status: Status, ticks: number, by: Unit): void {
  const bit = bitOf(status);
  const isResisted = (bit & CONTROLLING) !== 0 && isBossOrWarden(unit) && by !== unit;
  const lasts = isResisted ? percentOf(ticks, tick.ruleset.battle.bossControlPercent) : ticks;
  if (lasts <= 0) return;
  const wanted = Math.min(FOREVER, tick.now + lasts);
  const until = (bit & HELPLESS) === 0 ? wanted : extendHelplessness(tick, unit, wanted);
  if (until <= tick.now) return;
  const held = unit.statuses.find((other) => other.status === status);
  if (held) held.until = Math.max(held.until, until);
  else unit.statuses.push({ status, by: by.id, until });
  if (!held && (bit & CHANGES_STATS) !== 0) markStale(tick, unit);
  unit.statusBits |= bit;
  unit.nextExpiry = Math.min(unit.nextExpiry, until);
}

/** When a new stun or freeze ends. Those with less than a respite between them are one chain, which has a limit. */
function extendHelplessness({ now, ruleset }: Tick, unit: Unit, wanted: number): number {
  const { helplessSeconds, respiteSeconds } = ruleset.battle.statuses;
  if (!unit.helpless || now >= unit.helpless.until + toTicks(respiteSeconds))
    unit.helpless = { since: now, until: now };
  const until = Math.min(wanted, unit.helpless.since + toTicks(helplessSeconds));
  unit.helpless.until = Math.max(unit.helpless.until, until);
  return until;
}

/** Chill on a chilled unit is spent on freezing it. */
export function chill(tick: Tick, unit: Unit, ticks: number, by: Unit): void {
  if (!hasStatus(unit, 'chill')) return giveStatus(tick, unit, 'chill', ticks, by);
  if (hasStatus(unit, 'freeze')) return;
  endStatuses(tick, unit, ({ status }) => status === 'chill');
  giveStatus(tick, unit, 'freeze', toTicks(tick.ruleset.battle.statuses.freezeSeconds), by);
}

export function endStatuses(tick: Tick, unit: Unit, ends: (held: HeldStatus) => boolean): void {
  const before = unit.statusBits;
  unit.statuses = unit.statuses.filter((held) => !ends(held));
  unit.statusBits = unit.statuses.reduce((bits, { status }) => bits | bitOf(status), 0);
  if (!hasStatus(unit, 'shield')) unit.shield = 0;
  if (((before ^ unit.statusBits) & CHANGES_STATS) !== 0) markStale(tick, unit);
}

export function isHarmful({ status }: HeldStatus): boolean {
  return (bitOf(status) & HARMFUL) !== 0;
}
