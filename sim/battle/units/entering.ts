import { indexOf } from '../../board/plateau.ts';
import type { Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import { FOREVER, toTicks } from '../../measures.ts';
import { centreOf } from '../movement/distance.ts';
import { endBurst } from '../statuses/elements.ts';
import { endModifiers } from '../statuses/modifiers.ts';
import { indexWith } from './unitIndex.ts';
import type { Unit } from '../state.ts';
import { endStatuses, isHarmful } from '../statuses/statuses.ts';
import { notify, type Tick } from '../tick.ts';
import { enlist, startingCharge } from './units.ts';

/** Begins a life: at the start of the battle, from a gate, by a summon or from a wreck. */
export function enter(tick: Tick, unit: Unit, tile: Tile, depth: number): void {
  const { field } = tick;
  if (unit.id === 0) enlist(field, unit);
  if (unit.holdsTile) {
    field.holders[indexOf(tick.plateau, tile)] = unit.id;
    unit.waypoint = centreOf(tile);
    unit.x = unit.waypoint.x;
    unit.z = unit.waypoint.z;
  }
  if (unit.lives > 0 || unit.health === 0) rebuild(tick, unit);
  unit.tile = tile;
  unit.state = 'standing';
  unit.wreck = null;
  unit.lives++;
  tick.unitIndex = indexWith(field, unit);
  field.events.push({ tick: tick.now, type: 'deploy', unit: unit.id });
  wakeRules(tick, unit, depth);
}

/** The last life is wiped only now, so that rules about its death could still read what it had. */
function rebuild(tick: Tick, unit: Unit): void {
  endStatuses(tick, unit, (held) => held.until < FOREVER || isHarmful(held));
  endModifiers(tick, unit, ({ until }) => until < FOREVER);
  endBurst(tick, unit);
  unit.helpless = null;
  unit.health = unit.stats.health;
  unit.charge = startingCharge(tick.ruleset, unit.stats.capacity);
  unit.guns = unit.guns.map(() => ({ readyAt: 0, shots: 0 }));
}

export function wakeRules(tick: Tick, unit: Unit, depth: number): void {
  unit.kit.rules.forEach(({ effect }, index) => {
    if (effect.seconds !== undefined) at(unit.uses, index).readyAt = tick.now + toTicks(effect.seconds);
  });
  if (unit.lives === 1) notify(tick, unit, 'start', null, depth);
  notify(tick, unit, 'deploy', null, depth);
  notify(tick, unit, 'always', null, depth);
}
