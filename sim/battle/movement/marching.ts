/** Where the Rust goes next: along the flow field to its beacon, unless it is afraid, in a panic or at its standoff. */
import { flowTo, type Flow } from '../../board/flowField.ts';
import { indexOf, isInside } from '../../board/plateau.ts';
import { facingAlong, facingsFor, neighbour, type Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import { TILE } from '../../measures.ts';
import { below } from '../../random.ts';
import { centreOf, isAt } from './distance.ts';
import type { March, Unit } from '../state.ts';
import { AFRAID, hasAny, PANICKED } from '../statuses/statuses.ts';
import { nextStride } from './bossMovement.ts';
import type { Tick } from '../tick.ts';
import { isBoss } from '../units/units.ts';

/** How far from its tile's centre a panicking unit darts. */
const DART = Math.trunc(TILE * 0.4);

function flowOf(tick: Tick, unit: Unit, march: March): Flow {
  const goal = march.goal ?? at(tick.field.layout.beacons, march.beacon);
  return flowTo(tick.plateau, goal, isBoss(unit) ? 'flyer' : unit.kit.locomotion);
}

/** Up to `count` tiles of a unit's route, stopping short of the beacon. */
export function routeAhead(tick: Tick, unit: Unit, count: number): Tile[] {
  if (!unit.march) return [];
  const flow = flowOf(tick, unit, unit.march);
  const route: Tile[] = [];
  for (let tile = flow.next[indexOf(tick.plateau, unit.tile)]; tile && route.length < count;) {
    const following = flow.next[indexOf(tick.plateau, tile)];
    if (following) route.push(tile);
    tile = following;
  }
  return route;
}

/** A panic begins at once, before the unit can cross into the next tile. */
export function isStrayingInPanic(unit: Unit): boolean {
  if (!hasAny(unit, PANICKED)) return false;
  const centre = centreOf(unit.tile);
  return Math.abs(unit.waypoint.x - centre.x) > DART || Math.abs(unit.waypoint.z - centre.z) > DART;
}

/** Sets the next waypoint of a unit that has reached its last. */
export function chooseWaypoint(tick: Tick, unit: Unit, march: March): void {
  const centre = centreOf(unit.tile);
  const flow = flowOf(tick, unit, march);
  march.steps = at(flow.steps, indexOf(tick.plateau, unit.tile));
  if (hasAny(unit, PANICKED)) {
    const { stream } = tick.field.teams[unit.side];
    unit.waypoint = {
      x: centre.x - DART + below(stream, 2 * DART),
      z: centre.z - DART + below(stream, 2 * DART),
    };
    return;
  }
  const next = isAt(unit, centre) ? nextTile(tick, unit, march, flow) : unit.tile;
  march.isHalted = !next && march.steps > 0 && !hasAny(unit, AFRAID);
  if (!next) return;
  unit.waypoint = centreOf(next);
  unit.facing = facingAlong(next.x - unit.tile.x, next.z - unit.tile.z, unit.facing);
  march.steps = at(flow.steps, indexOf(tick.plateau, next));
}

function nextTile(tick: Tick, unit: Unit, march: March, flow: Flow): Tile | null {
  const { plateau } = tick;
  const onward =
    march.steps > unit.kit.brain.standoff ? (flow.next[indexOf(plateau, unit.tile)] ?? null) : null;
  if (isBoss(unit)) return hasAny(unit, AFRAID) ? null : nextStride(tick, unit, march, onward);
  if (!hasAny(unit, AFRAID)) return onward;
  const isFarther = (tile: Tile) =>
    isInside(plateau, tile.x, tile.z) && flow.steps[indexOf(plateau, tile)] === march.steps + 1;
  return (
    facingsFor(0)
      .map((facing) => neighbour(unit.tile, facing))
      .find(isFarther) ?? null
  );
}
