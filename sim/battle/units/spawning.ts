import { at } from '../../lookup.ts';
import { enter } from './entering.ts';
import { chooseWaypoint } from '../movement/marching.ts';
import type { Spawn } from '../spec.ts';
import type { Assault, March } from '../state.ts';
import { fitOnPlateau } from '../movement/bossMovement.ts';
import type { Tick } from '../tick.ts';
import { createUnit, headcountOf, isBoss } from './units.ts';
import { MOST_UNITS_IN_A_FIELD } from '../limits.ts';

export function spawnEnemies(tick: Tick, assault: Assault | null): void {
  const { field, now } = tick;
  const { spawns } = field;
  if ((spawns.at(-1)?.tick ?? Infinity) > now) return;
  let room = MOST_UNITS_IN_A_FIELD - headcountOf(field, 0) - headcountOf(field, 1);
  for (let next = spawns.at(-1); next && next.tick <= now && room-- > 0; next = spawns.at(-1)) {
    spawns.pop();
    spawn(tick, next, assault);
  }
}

function spawn(
  tick: Tick,
  { kit, gate, beacon, seat, modifiers, bounty, health, tile: start, goal, life, isTraded }: Spawn,
  assault: Assault | null,
): void {
  const { gates, beacons } = tick.field.layout;
  const tile = fitOnPlateau(tick.plateau, start ?? at(gates, gate), kit.size);
  const march: March = { gate, beacon, bounty, growth: modifiers, steps: 0, isHalted: false };
  if (goal) march.goal = goal;
  if (life) march.life = life;
  if (isTraded) march.isTraded = true;
  const facing = at(beacons, beacon).x < tile.x ? 'west' : 'east';
  const unit = createUnit(tick.ruleset, kit, { side: 1, seat, tile, facing, march });
  if (health !== undefined) unit.health = Math.max(1, Math.round((unit.health * health) / 1000));
  if (assault && isBoss(unit)) {
    unit.bar = assault.bossMaxHealth;
    unit.stats.health = assault.bossMaxHealth;
    unit.health = assault.bossHealth;
  }
  enter(tick, unit, tile, 0);
  chooseWaypoint(tick, unit, march);
}
