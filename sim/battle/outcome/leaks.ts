import type { Ruleset } from '../../../content/ruleset.ts';
import type { Kit } from '../../blueprint/kit.ts';
import { at } from '../../lookup.ts';
import type { Leak } from './outcome.ts';
import { rebuildIndex } from '../units/unitIndex.ts';
import type { Field, March, Unit } from '../state.ts';
import type { Tick } from '../tick.ts';
import { isStanding, thousandths } from '../units/units.ts';
import { isTarget } from './objectives.ts';
import { MOST_LEAKS } from '../limits.ts';

const PLOT_COMPLETE = 100;

export function leakCost(ruleset: Ruleset, kit: Kit): number {
  return kit.look.kind === 'elite' ? ruleset.battle.leaks.elite : ruleset.battle.leaks.enemy;
}

function marksOf({ look: { role, salvage } }: Kit): Pick<Leak, 'role' | 'salvage'> {
  return { ...((role === 'warden' || role === 'lure') && { role }), ...(salvage && { salvage }) };
}

function record(
  ruleset: Ruleset,
  field: Field,
  now: number,
  unit: Unit,
  march: March,
  how: Leak['how'],
): void {
  const life = how === 'plot' ? ruleset.battle.leaks.plot : (march.life ?? leakCost(ruleset, unit.kit));
  field.leaks.push({
    seat: unit.seat,
    enemy: unit.kit.look.id,
    ...(how === 'plot' ? {} : marksOf(unit.kit)),
    ...(march.isTraded && { isTraded: true }),
    how,
    life,
    tick: now,
    gate: march.gate,
    tile: unit.tile,
    health: thousandths(unit.health, unit.stats.health),
    bounty: how === 'plot' ? 0 : march.bounty,
  });
  field.events.push({ tick: now, type: 'leak', unit: unit.id, seat: unit.seat, life });
  if (how === 'plot') return;
  unit.state = 'gone';
  unit.deaths++;
}

/** It leaves at once, so a shot that was aimed at it in this tick misses. */
export function leakAtBeacon(tick: Tick, unit: Unit, march: March): void {
  if (unit.doom) return;
  record(tick.ruleset, tick.field, tick.now, unit, march, 'beacon');
  tick.unitIndex = rebuildIndex(tick.field);
}

export function advancePlot(tick: Tick, plotter: Unit, amount: number): void {
  const { field } = tick;
  if (!plotter.march || field.leaks.length >= MOST_LEAKS) return;
  field.plot = Math.max(0, field.plot + amount);
  if (field.plot < PLOT_COMPLETE) return;
  field.plot = 0;
  record(tick.ruleset, field, tick.now, plotter, plotter.march, 'plot');
}

/** At the limit, everything that is alive or has yet to come leaks. */
export function leakTheRest(tick: Tick): void {
  const { field, now } = tick;
  for (const unit of field.teams[1].units) {
    if (isStanding(unit) && unit.march && !isTarget(unit.kit))
      record(tick.ruleset, field, now, unit, unit.march, 'time');
  }
  tick.unitIndex = rebuildIndex(field);
  for (const { seat, kit, gate, health = 1000, bounty, life, isTraded } of field.spawns
    .splice(0)
    .toReversed()) {
    if (isTarget(kit)) continue;
    const tile = at(field.layout.gates, gate);
    field.leaks.push({
      seat,
      enemy: kit.look.id,
      ...marksOf(kit),
      ...(isTraded && { isTraded }),
      how: 'time',
      life: life ?? leakCost(tick.ruleset, kit),
      tick: now,
      gate,
      tile,
      health,
      bounty,
    });
  }
}
