/** The ways that the coming wave will take, as they would be after the earthwork that is being aimed. */
import { Vector3 } from 'three';
import type { SquareType } from '../../../content/schema/terms.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import { sameTile, type Tile } from '../../../sim/board/tile.ts';
import { previewEarthworks } from '../../../sim/expedition/queries/earthworks.ts';
import type { Route } from '../../../sim/expedition/queries/routes.ts';
import { at } from '../../../sim/lookup.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { Interaction } from '../../store/interaction.ts';
import { headingAlong } from '../../models/pose.ts';
import type { Brush } from '../paint/Brush.ts';
import { COLOURS } from '../paint/palette.ts';
import { toField, toHome } from '../board/arrangement.ts';
import { isRouteOf } from '../board/pen.ts';
import { packsLookedAt, type ShownBoard } from '../board/shownBoard.ts';
import { TOP_HEIGHTS, topAt } from '../world/heights.ts';

const spot = new Vector3();

const DASH_GAP = 0.5;
const DASH_SPEED = 0.7;
/** The air's dashes run beside the middle of their tiles, and an objective's route on the other side, since ways often share some. */
const AIR_OFFSET = 0.27;
const DIMMED = 0.25;

export function paintRoutes(
  brush: Brush,
  board: ShownBoard,
  interaction: Interaction,
  seconds: number,
): void {
  const { gesture, hoveredTile } = interaction;
  const square = gesture.kind === 'reshaping' ? board.view.own?.earthworks[0] : undefined;
  const preview =
    square &&
    hoveredTile &&
    previewEarthworks(shownRuleset(), board.seat, toHome(board.seatArea, hoveredTile), square);
  if (preview && !preview.objection) paintEarthwork(brush, hoveredTile, square);

  const packs = packsLookedAt(board, interaction);
  for (const route of preview ? preview.routes : board.routes) {
    const isDimmed = packs.length > 0 && !packs.some((pack) => isRouteOf(pack, route));
    paintRoute(brush, board, route, isDimmed ? DIMMED : 1, seconds);
  }
}

/** Red chevrons for the ground, and violet dashes for the air. Amber arrows lead to the outpost, and along a thief's way. */
export function paintRoute(
  brush: Brush,
  { seatArea, layout }: Pick<ShownBoard, 'seatArea' | 'layout'>,
  { tiles, locomotion, boss, role }: Route,
  strength: number,
  seconds: number,
): void {
  const isInAir = locomotion === 'flyer' && !boss;
  const stepsToObjective = stepsToObjectiveOf(layout, { tiles, role });
  for (let way = 0.25 + ((seconds * DASH_SPEED) % DASH_GAP); way < tiles.length - 1; way += DASH_GAP) {
    const isForObjective = way < stepsToObjective;
    const aside = isForObjective ? -AIR_OFFSET : isInAir ? AIR_OFFSET : 0;
    const from = toField(seatArea, at(tiles, Math.floor(way)));
    const to = toField(seatArea, at(tiles, Math.floor(way) + 1));
    const [dx, dz] = [to.x - from.x, to.z - from.z];
    const [x, z] = [from.x + dx * (way % 1) + aside, from.z + dz * (way % 1) - aside];
    const alpha = Math.min(1, (way - 0.2) * 4, (tiles.length - 1 - way) * 4) * strength;
    spot.set(x, topAt(layout.plateau, Math.round(x), Math.round(z)), z);
    if (isForObjective) brush.stamp('arrow', spot, 0.14, COLOURS.objective, alpha, headingAlong(dx, dz));
    else if (isInAir) brush.stamp('dash', spot, 0.14, COLOURS.airRoute, alpha, headingAlong(dx, dz));
    else brush.stamp('chevron', spot, boss ? 0.2 : 0.12, COLOURS.groundRoute, alpha, headingAlong(dx, dz));
  }
}

/** Past the outpost, looters go to the beacon as the rest do. */
function stepsToObjectiveOf({ objective }: Layout, { tiles, role }: Pick<Route, 'tiles' | 'role'>): number {
  if (role === 'thief') return tiles.length;
  return role === 'looter' && objective ? tiles.findIndex((tile) => sameTile(tile, objective)) : 0;
}

/** A stand-in for the earthwork that is being aimed. */
function paintEarthwork(brush: Brush, { x, z }: Tile, square: SquareType): void {
  const edge = 0.8;
  const top = TOP_HEIGHTS[square];
  if (top > 0) brush.chip(spot.set(x, top - edge / 2, z), edge, COLOURS.gold);
  if (square === 'hole') brush.chip(spot.set(x, 0.04 - edge / 2, z), edge, COLOURS.ink);
}
