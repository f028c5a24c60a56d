/** What lies under units and the pointer. */
import { Vector3 } from 'three';
import type { Tile } from '../../../sim/board/tile.ts';
import { isSameSubject, type Interaction } from '../../store/interaction.ts';
import type { Actor } from '../actors/actor.ts';
import { ROLE_COLOURS } from '../board/roles.ts';
import type { Brush } from '../paint/Brush.ts';
import { COLOURS, SIDE_COLOURS } from '../paint/palette.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { topAt } from '../world/heights.ts';

const MARKER_RADIUS = 0.41;
const ROLE_RADIUS = 0.52;
/** As a share of its radius. */
const BOSS_RING = 0.8;
const LESSER_MARKERS = {
  summon: { radius: 0.2, alpha: 0.5 },
  enemy: { radius: 0.27, alpha: 0.6 },
  elite: { radius: 0.44, alpha: 0.9 },
  boss: { radius: 1.2, alpha: 0.6 },
};
/** In tiles. A stem is painted over everything, so it stops short of the body. */
const STEM_GAP = 0.25;

const spot = new Vector3();

export function paintMarkers(
  brush: Brush,
  board: ShownBoard,
  actors: Actor[],
  { selected, gesture, hoveredTile }: Interaction,
): void {
  for (const actor of actors) {
    const { pose, subject, unit } = actor;
    if (!actor.isPresent || (gesture.kind === 'dragging' && pose.lift > 0)) continue;
    paintTeam(brush, actor);
    if (unit?.look.role)
      brush.stamp('ring', pose, ROLE_RADIUS * pose.scale, COLOURS[ROLE_COLOURS[unit.look.role]]);
    else if (unit?.look.kind === 'boss' && actor.model.altitude === 0)
      brush.stamp('ring', pose, actor.model.radius * pose.scale * BOSS_RING, COLOURS.foe, 0.8);
    const isPosted = !unit && pose.z < board.layout.plateau.depth && pose.wreck === 0 && pose.lift === 0;
    const isChosen =
      gesture.kind === 'ordering' ? unit?.id === gesture.unit : selected && isSameSubject(subject, selected);
    if ((isPosted || (unit && isChosen)) && subject.kind === 'piece' && actor.kit && actor.tile)
      paintFacing(brush, actor);
    if (isChosen) paintBrackets(brush, board, pose, COLOURS.gold);
  }
  if (board.objective) paintBrackets(brush, board, board.objective.tile, COLOURS.objective);
  if (hoveredTile) paintBrackets(brush, board, hoveredTile, COLOURS.white);
}

/** A blue square under each unit of the first team, and a red hexagon under each of the second. In battle the Rust has one only if it flies. */
function paintTeam(brush: Brush, { side, pose, kit, model, unit }: Actor): void {
  if (!kit) return;
  // A flyer is drawn over the tile behind its own, so a stem ties it to its marker.
  const clearance = (model.altitude * pose.scale + pose.lift) * (1 - pose.wreck) - STEM_GAP;
  if (kit.locomotion === 'flyer' && clearance > 0.1) {
    brush.streak(pose, spot.set(pose.x, pose.y + clearance, pose.z), 0.022, SIDE_COLOURS[side], 0.6, 0.3);
  }
  const { kind } = kit.look;
  const shape = side === 0 ? 'square' : 'hexagon';
  if (kind === 'machine') {
    // In a battle the plate is solid, so that an army can be counted. In prep, overlays must show through it.
    const isPlate = unit !== null && !unit.wreck && side === 0;
    brush.stamp(
      isPlate ? 'plate' : shape,
      pose,
      MARKER_RADIUS * pose.scale,
      SIDE_COLOURS[side],
      isPlate ? 0.92 : 1 - pose.wreck * 0.75,
    );
  } else if (!unit || kind === 'summon' || kit.locomotion === 'flyer') {
    const { radius, alpha } = LESSER_MARKERS[kind];
    brush.stamp(shape, pose, radius * pose.scale, SIDE_COLOURS[side], alpha * (1 - pose.wreck * 0.6));
  }
}

/** Both marks of a machine that stands on no board of a match. */
export function paintPosted(brush: Brush, pose: Actor['pose']): void {
  brush.stamp('square', pose, MARKER_RADIUS, SIDE_COLOURS[0]);
  paintFacing(brush, { pose, side: 0 });
}

function paintFacing(brush: Brush, { pose, side }: Pick<Actor, 'pose' | 'side'>): void {
  spot.set(pose.x + Math.cos(pose.heading) * 0.5, pose.y, pose.z - Math.sin(pose.heading) * 0.5);
  brush.stamp('chevron', spot, 0.12, side === 0 ? COLOURS.place : COLOURS.groundRoute, 1, pose.heading);
}

/** Over a dark pair, so that they show on snow and sand too. */
function paintBrackets(brush: Brush, { layout }: ShownBoard, { x, z }: Tile, colour: number): void {
  spot.set(x, topAt(layout.plateau, Math.round(x), Math.round(z)), z);
  brush.stamp('corners', spot, 0.52, COLOURS.ink, 0.7);
  brush.stamp('corners', spot, 0.48, colour);
}
