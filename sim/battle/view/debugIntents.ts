import type { Tile } from '../../board/tile.ts';
import type { Activity } from './unitCard.ts';
import { intendedPath } from '../movement/brains.ts';
import { activityOf } from './inspect.ts';
import { routeAhead } from '../movement/marching.ts';
import type { Battle } from '../state.ts';
import { openTick } from '../tick.ts';

/** What a unit is up to, for the debug layers. */
export interface Mind {
  unit: number;
  activity: Activity;
  path: Tile[];
}

/** Enough to see where an enemy is going, and little enough to send for a crowd. */
const ROUTE_SHOWN = 4;

/** By field. */
export function mindsOf(battle: Battle): Mind[][] {
  return battle.fields.map((field) => {
    const tick = openTick(battle.ruleset, field, battle.tick);
    return tick.unitIndex.standing.map((unit) => ({
      unit: unit.id,
      activity: activityOf(tick, unit),
      path: unit.holdsTile ? intendedPath(tick, unit) : routeAhead(tick, unit, ROUTE_SHOWN),
    }));
  });
}
