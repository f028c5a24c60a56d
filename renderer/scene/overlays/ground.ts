/** What is painted on the ground and belongs to no one tile: team markers, routes and the pointer's tile. */
import { Vector3 } from 'three';
import type { SquareType } from '../../../content/schema/terms.ts';
import type { Plateau } from '../../../sim/board/plateau.ts';
import type { Tile } from '../../../sim/board/tile.ts';
import type { Route } from '../../../sim/expedition/queries/routes.ts';
import { at } from '../../../sim/lookup.ts';
import type { Actor } from '../actors/actor.ts';
import { headingAlong } from '../models/pose.ts';
import type { Brush } from '../paint/Brush.ts';
import { COLOURS, SIDE_COLOURS } from '../paint/palette.ts';
import { toField } from '../stage/arrangement.ts';
import type { Stage } from '../stage/stage.ts';
import { TOP_HEIGHTS, topAt } from '../world/heights.ts';

const spot = new Vector3();

const DASH_GAP = 0.5;
const DASH_SPEED = 0.7;
/** The air's dashes run beside the middle of their tiles, since the two ways often share some. */
const AIR_OFFSET = 0.27;
const DIMMED = 0.25;

/** A blue square under each unit of the first team, and a red hexagon under each of the second. */
export function paintMarker(brush: Brush, { side, pose, kit }: Actor): void {
  const size = kit?.look.kind === 'boss' ? Math.max(1.6, kit.size) : 1;
  const radius = 0.41 * size * pose.scale;
  brush.stamp(side === 0 ? 'square' : 'hexagon', pose, radius, SIDE_COLOURS[side], 1 - pose.wreck * 0.6);
}

/** The arrow at the edge of a machine's square that says which way it faces. */
export function paintFacing(brush: Brush, { pose }: Actor): void {
  spot.set(pose.x + Math.cos(pose.heading) * 0.5, pose.y, pose.z - Math.sin(pose.heading) * 0.5);
  brush.stamp('chevron', spot, 0.12, COLOURS.blue, 1, pose.heading);
}

export function paintBrackets(brush: Brush, plateau: Plateau, { x, z }: Tile, colour: number): void {
  brush.stamp('corners', spot.set(x, topAt(plateau, Math.round(x), Math.round(z)), z), 0.48, colour);
}

/** Red chevrons for the ground, and violet dashes for the air. With a `focus`, the other routes are dimmed. */
export function paintRoutes(
  brush: Brush,
  { berth, layout: { plateau } }: Stage,
  routes: Route[],
  seconds: number,
  focus?: (route: Route) => boolean,
): void {
  for (const route of routes) {
    const { tiles } = route;
    const strength = !focus || focus(route) ? 1 : DIMMED;
    for (let way = 0.25 + ((seconds * DASH_SPEED) % DASH_GAP); way < tiles.length - 1; way += DASH_GAP) {
      const from = toField(berth, at(tiles, Math.floor(way)));
      const to = toField(berth, at(tiles, Math.floor(way) + 1));
      const [dx, dz] = [to.x - from.x, to.z - from.z];
      const alpha = Math.min(1, (way - 0.2) * 4, (tiles.length - 1 - way) * 4) * strength;
      spot.set(from.x + dx * (way % 1), 0, from.z + dz * (way % 1));
      if (route.locomotion === 'flyer' && !route.boss) {
        spot.set(
          spot.x + AIR_OFFSET,
          topAt(plateau, Math.round(spot.x), Math.round(spot.z)),
          spot.z - AIR_OFFSET,
        );
        brush.stamp('dash', spot, 0.14, COLOURS.airRoute, alpha, headingAlong(dx, dz));
      } else {
        brush.stamp(
          'chevron',
          spot,
          route.boss ? 0.2 : 0.12,
          COLOURS.groundRoute,
          alpha,
          headingAlong(dx, dz),
        );
      }
    }
  }
}

/** A stand-in for the earthwork that is being aimed. */
export function paintEarthwork(brush: Brush, { x, z }: Tile, square: SquareType): void {
  const edge = 0.8;
  const top = TOP_HEIGHTS[square];
  if (top > 0) brush.chip(spot.set(x, top - edge / 2, z), edge, COLOURS.gold);
  if (square === 'hole') brush.chip(spot.set(x, 0.04 - edge / 2, z), edge, COLOURS.ink);
}
