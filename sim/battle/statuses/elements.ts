import type { Ruleset } from '../../../content/ruleset.ts';
import { ELEMENTS, type DamageType, type Element } from '../../../content/schema/terms.ts';
import { percentOf, toTicks } from '../../measures.ts';
import type { UnitFrame } from '../view/frame.ts';
import { changeCharge } from '../combat/charge.ts';
import type { Unit } from '../state.ts';
import { giveStatus, hasStatus } from './statuses.ts';
import { intend, markStale, notify, originOf, type Origin, type Tick } from '../tick.ts';
import { emptyGauges, isBossOrWarden, unitById } from '../units/units.ts';
import { triggerBit } from '../effects/triggerIndex.ts';

const MIX = triggerBit('mix');

export function gaugeSize(ruleset: Ruleset, unit: Unit): number {
  const tuning = ruleset.battle.elements;
  return isBossOrWarden(unit) ? tuning.bossGauge : tuning.gauge;
}

export function buildUp(tick: Tick, origin: Origin, unit: Unit, element: Element, amount: number): void {
  if (unit.burst || unit.kit.apart || unit.health === 0) return;
  const soaked =
    element === 'shock' && hasStatus(unit, 'soaked') ? tick.ruleset.battle.statuses.soakedPercent : 0;
  const added = Math.max(0, percentOf(amount, 100 + soaked - unit.stats.elementResistance));
  unit.gauges[element] = Math.min(gaugeSize(tick.ruleset, unit), unit.gauges[element] + added);
  const { holder, depth } = origin;
  if (added > 0 && (holder.triggerBits & MIX) !== 0 && startedGauges(unit).length > 1)
    notify(tick, holder, 'mix', unit, depth);
  if (unit.gauges[element] === gaugeSize(tick.ruleset, unit)) burst(tick, origin, unit, element);
}

function startedGauges({ gauges }: Unit): Element[] {
  return ELEMENTS.filter((element) => gauges[element] > 0);
}

/** A unit is in one burst at a time, so the fullest gauge goes last and its burst is the one that lasts. */
export function burstAll(tick: Tick, origin: Origin, unit: Unit): void {
  if (unit.burst || unit.health === 0) return;
  for (const element of startedGauges(unit).toSorted((a, b) => unit.gauges[a] - unit.gauges[b]))
    burst(tick, origin, unit, element);
}

/** The damage is queued, so it lands after the burst has cut the unit's armour or resistance. */
function burst(tick: Tick, { holder, depth }: Origin, unit: Unit, element: Element): void {
  const isRust = unit.march !== null;
  const tuning = tick.ruleset.battle.elements;
  const seconds = element === 'corrosion' && isRust ? tuning.corrosion.enemySeconds : tuning[element].seconds;
  unit.burst = { element, by: holder.id, from: tick.now, until: tick.now + toTicks(seconds) };
  unit.nextExpiry = Math.min(unit.nextExpiry, unit.burst.until);
  markStale(tick, unit);
  tick.field.events.push({ tick: tick.now, type: 'burst', unit: unit.id, element });
  notify(tick, holder, 'burst', unit, depth);

  const origin = originOf(holder, { kind: 'element', id: element }, 'burst');
  origin.depth = depth;
  const hurt = (type: DamageType) =>
    intend(tick, origin, { act: 'damage', amount: tuning[element].damage, type }, [unit]);
  switch (element) {
    case 'shock':
      if (isRust) unit.lostAttacks = tuning.shock.lostAttacks;
      else giveStatus(tick, unit, 'stun', toTicks(tuning.shock.stunSeconds), holder);
      return hurt('true');
    case 'corrosion':
      return hurt('kinetic');
    case 'burn':
      return hurt('energy');
    case 'decay':
      return;
  }
}

/** A second of a decay burst. */
export function decay(tick: Tick, unit: Unit): void {
  if (unit.burst?.element !== 'decay') return;
  const tuning = tick.ruleset.battle.elements;
  changeCharge(tick, unit, -tuning.decay.drain);
  const origin = originOf(
    unitById(tick.field, unit.burst.by) ?? unit,
    { kind: 'element', id: 'decay' },
    'overTime',
  );
  intend(tick, origin, { act: 'damage', amount: tuning.decay.damage, type: 'energy' }, [unit]);
}

export function endBurst(tick: Tick, unit: Unit): void {
  if (unit.burst) markStale(tick, unit);
  unit.burst = null;
  unit.gauges = emptyGauges();
}

/** The one gauge that a unit shows: its burst, else the one nearest to bursting. */
export function shownGauge(ruleset: Ruleset, unit: Unit, now: number): UnitFrame['gauge'] {
  if (unit.burst) {
    const { element, from, until } = unit.burst;
    return { element, percent: Math.trunc(((now - from) * 100) / (until - from)), bursting: true };
  }
  const { shock, corrosion, burn, decay: rot } = unit.gauges;
  const most = Math.max(shock, corrosion, burn, rot);
  if (most === 0) return null;
  const element =
    most === shock ? 'shock' : most === corrosion ? 'corrosion' : most === burn ? 'burn' : 'decay';
  return { element, percent: 100 - Math.ceil((most * 100) / gaugeSize(ruleset, unit)), bursting: false };
}
