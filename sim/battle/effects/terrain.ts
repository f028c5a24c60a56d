/** Terrain acts on whoever stands on it. Its effects are held by a commander on the Rust's side. */
import type { Action, Effect } from '../../../content/schema/effects.ts';
import { isOnTerrain, terrainOn } from '../../board/terrain.ts';
import { toTicks } from '../../measures.ts';
import { centreOf } from '../movement/distance.ts';
import { intend, originOf, type Origin, type Tick } from '../tick.ts';
import { isBoss, isFlying } from '../units/units.ts';
import { meetsAll } from './conditions.ts';
import { AURA_TICKS } from './triggers.ts';
import { COSTS, hasWorkLeft, mayDecide, spend } from '../work.ts';

export function runTerrain(tick: Tick): void {
  const { ruleset, plateau, field, unitIndex, now } = tick;
  for (const { terrain, tiles } of terrainOn(ruleset, plateau)) {
    for (const [slot, effect] of terrain.effects.entries()) {
      const holder = isDue(effect, now) && field.teams[1].units.find(({ state }) => state === 'commander');
      if (!holder || !mayDecide(tick, holder.side)) continue;
      spend(tick, unitIndex.standing.length + effect.do.length * tiles.length * COSTS.landing);
      const source = { kind: 'terrain', id: terrain.id } as const;
      const origin: Origin = { ...originOf(holder, source, 'overTime'), slot, trigger: effect.on };
      const sides = unitIndex.sides.map((side) =>
        side.filter(
          (unit) =>
            isOnTerrain(plateau, unit.tile, terrain) &&
            !isFlying(unit) &&
            !isBoss(unit) &&
            hasWorkLeft(tick) &&
            meetsAll(tick, unit, effect.if),
        ),
      );
      for (const action of effect.do) {
        if (!isPlaced(action)) for (const side of sides) intend(tick, origin, action, side);
        else
          for (const tile of tiles)
            intend(tick, { ...origin, area: { ...centreOf(tile), radius: 0 } }, action, [holder]);
      }
    }
  }
}

function isDue({ seconds }: Effect, now: number): boolean {
  return seconds === undefined ? now % AURA_TICKS === 0 : now > 0 && now % toTicks(seconds) === 0;
}

function isPlaced({ act }: Action): boolean {
  return act === 'strike' || act === 'glyph';
}
