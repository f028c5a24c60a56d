import { at } from '../lookup.ts';
import { enter } from './entering.ts';
import { chooseWaypoint } from './marching.ts';
import type { Spawn } from './spec.ts';
import type { Assault } from './state.ts';
import { fitOnPlateau } from './striding.ts';
import type { Tick } from './tick.ts';
import { createUnit, isBoss, MOST_UNITS_IN_A_FIELD } from './units.ts';

export function spawnEnemies(tick: Tick, assault: Assault | null): void {
  const { spawns } = tick.field;
  for (let next = spawns.at(-1); next && next.tick <= tick.now; next = spawns.at(-1)) {
    if (tick.roll.standing.length >= MOST_UNITS_IN_A_FIELD) return;
    spawns.pop();
    spawn(tick, next, assault);
  }
}

function spawn(
  tick: Tick,
  { kit, gate, beacon, seat, modifiers, bounty, health }: Spawn,
  assault: Assault | null,
): void {
  const { gates, beacons } = tick.field.layout;
  const tile = fitOnPlateau(tick.plateau, at(gates, gate), kit.size);
  const march = { gate, beacon, bounty, growth: modifiers, steps: 0, isHalted: false };
  const facing = at(beacons, beacon).x < tile.x ? 'west' : 'east';
  const unit = createUnit(kit, { side: 1, seat, tile, facing, march });
  if (health !== undefined) unit.health = Math.max(1, Math.round((unit.health * health) / 1000));
  if (assault && isBoss(unit)) {
    unit.bar = assault.bossMaxHealth;
    unit.stats.health = assault.bossMaxHealth;
    unit.health = assault.bossHealth;
  }
  enter(tick, unit, tile, 0);
  chooseWaypoint(tick, unit, march);
}
