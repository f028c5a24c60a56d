/** Terrain acts on whoever stands on it. Its effects are held by a commander on the Rust's side. */
import type { Action, Effect } from '../../../content/schema/effects.ts';
import type { Terrain } from '../../../content/schema/maps.ts';
import { isOnTerrain, terrainOn } from '../../board/terrain.ts';
import type { Tile } from '../../board/tile.ts';
import { toTicks } from '../../measures.ts';
import { centreOf } from '../movement/distance.ts';
import type { Unit } from '../state.ts';
import { intend, originOf, originWith, type Tick } from '../tick.ts';
import { isBoss, isFlying } from '../units/units.ts';
import { meetsAll } from './conditions.ts';
import { AURA_TICKS } from './triggers.ts';
import { COSTS, hasWorkLeft, mayDecide, spend } from '../work.ts';

export function runTerrain(tick: Tick): void {
  for (const { terrain, tiles } of terrainOn(tick.ruleset, tick.plateau)) {
    terrain.effects.forEach((effect, slot) => {
      if (isDue(effect, tick.now)) runEffect(tick, terrain, tiles, effect, slot);
    });
  }
}

function runEffect(tick: Tick, terrain: Terrain, tiles: Tile[], effect: Effect, slot: number): void {
  const { plateau, field, unitIndex } = tick;
  const holder = field.teams[1].units.find(({ state }) => state === 'commander');
  if (!holder || !mayDecide(tick, holder.side)) return;
  spend(tick, unitIndex.standing.length + effect.do.length * tiles.length * COSTS.landing);
  const origin = originOf(holder, { kind: 'terrain', id: terrain.id }, 'overTime');
  origin.slot = slot;
  origin.trigger = effect.on;
  const isAffected = (unit: Unit) =>
    isOnTerrain(plateau, unit.tile, terrain) &&
    !isFlying(unit) &&
    !isBoss(unit) &&
    hasWorkLeft(tick) &&
    meetsAll(tick, unit, effect.if);
  const sides = unitIndex.sides.map((side) => side.filter(isAffected));
  for (const action of effect.do) {
    if (!isPlaced(action)) for (const side of sides) intend(tick, origin, action, side);
    else
      for (const { x, z } of tiles.map(centreOf))
        intend(tick, originWith(origin, { area: { x, z, radius: 0 } }), action, [holder]);
  }
}

function isDue({ seconds }: Effect, now: number): boolean {
  return seconds === undefined ? now % AURA_TICKS === 0 : now > 0 && now % toTicks(seconds) === 0;
}

function isPlaced({ act }: Action): boolean {
  return act === 'strike' || act === 'glyph';
}
