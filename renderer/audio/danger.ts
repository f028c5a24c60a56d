/** How badly a battle stands for one side, which decides the layers of its music. */
import { DANGERS, type Danger } from '../../content/schema/sounds.ts';
import type { Frame, UnitFrame } from '../../sim/battle/view/frame.ts';
import type { Side, Tile } from '../../sim/board/tile.ts';
import { TILE } from '../../sim/measures.ts';
import { isBossOrWarden } from '../store/subjects.ts';

/** The danger is reached when a foe is within `tiles` of a beacon, or the army's health or the pool of life is down to a share. */
const THRESHOLDS = [
  { danger: DANGERS.peril, tiles: 2, health: 0.4, life: 1 / 3 },
  { danger: DANGERS.pressed, tiles: 4, health: 0.7, life: 2 / 3 },
];

export function dangerOf({ units, assault }: Frame, beacons: readonly Tile[], side: Side): Danger {
  const foes = units.filter((unit) => unit.side !== side && !unit.wreck);
  if (assault?.draining || foes.some(({ plotting }) => plotting)) return DANGERS.peril;
  // A thief starts at the beacon, and is running away from it.
  const raiders = foes.filter(({ look }) => look.role !== 'thief');
  const tiles = Math.min(...raiders.flatMap((foe) => beacons.map((beacon) => tilesBetween(foe, beacon))));
  const health = healthShareOf(units.filter((unit) => unit.side === side && unit.look.kind === 'machine'));
  const life = assault ? assault.life / assault.maxLife : 1;
  const reached = THRESHOLDS.find((at) => tiles <= at.tiles || health <= at.health || life <= at.life);
  const isGiantRaging = foes.some((foe) => isBossOrWarden(foe.look) && foe.health * 2 < foe.maxHealth);
  return reached?.danger ?? (isGiantRaging ? DANGERS.pressed : DANGERS.fighting);
}

function tilesBetween({ x, z }: UnitFrame, tile: Tile): number {
  return Math.hypot(x / TILE - tile.x, z / TILE - tile.z);
}

/** Each machine counts the same, and a wreck as nothing. */
function healthShareOf(machines: UnitFrame[]): number {
  const sum = machines.reduce(
    (all, { health, maxHealth, wreck }) => all + (wreck ? 0 : health / maxHealth),
    0,
  );
  return machines.length > 0 ? sum / machines.length : 0;
}
