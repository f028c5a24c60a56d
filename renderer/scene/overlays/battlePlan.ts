/** Which tiles to light in a battle. */
import { artOptions, moveOptions, movePath } from '../../../sim/battle/orders/aiming.ts';
import { isInside } from '../../../sim/board/plateau.ts';
import { tilesAround } from '../../../sim/board/range.ts';
import { sameTile, type Tile } from '../../../sim/board/tile.ts';
import { TILE } from '../../../sim/measures.ts';
import type { UnitCard } from '../../../sim/battle/view/unitCard.ts';
import type { Frame, MarkFrame, UnitFrame } from '../../../sim/battle/view/frame.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { isSameSubject, type Interaction } from '../../store/interaction.ts';
import { subjectOf, takesOrdersFrom, unitOf } from '../../store/subjects.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { coverOf, capabilitiesInBattle } from './footprint.ts';
import type { Blob, OverlayPlan } from '../paint/overlayLooks.ts';

export function battlePlan(
  board: ShownBoard,
  frame: Frame,
  interaction: Interaction,
  card: UnitCard | null,
): OverlayPlan {
  const { plateau } = board.layout;
  const { gesture, selected, hovered, hoveredTile } = interaction;
  const plan: OverlayPlan = { blobs: frame.marks.flatMap((mark) => markBlob(board, mark)), squares: [] };

  const aiming = gesture.kind === 'ordering' ? gesture : null;
  const unit = aiming ? frame.units.find(({ id }) => id === aiming.unit) : unitOf(frame, hovered ?? selected);
  const aimed = hoveredTile && isInside(plateau, hoveredTile.x, hoveredTile.z) ? hoveredTile : null;

  if (!aiming) {
    if (!unit || unit.wreck) return plan;
    const ownCard = isSameSubject(subjectOf(unit), selected) ? card : null;
    const cover = coverOf(board, capabilitiesInBattle(unit, ownCard), {
      tile: tileOf(unit),
      facing: unit.facing,
    });
    const steps = moveOptions(shownRuleset(), board.layout, frame, unit.id);
    plan.blobs.push(['cover', cover], ['reach', steps.length > 0 ? [tileOf(unit), ...steps] : []]);
  } else if (!unit) {
    const canAct = (each: UnitFrame) =>
      takesOrdersFrom(each, board.view) && (aiming.art !== null || each.move > 0);
    plan.squares.push(['choice', frame.units.filter(canAct).map(tileOf)]);
  } else if (aiming.art === null) {
    const path = aimed && movePath(shownRuleset(), board.layout, frame, unit.id, aimed);
    plan.squares.push(
      ['step', moveOptions(shownRuleset(), board.layout, frame, unit.id)],
      ['path', path ?? []],
    );
  } else {
    const art = shownRuleset().arts.get(aiming.art);
    const options = artOptions(plateau, art, tileOf(unit));
    const inSight = options.filter((option) => option.inSight).map(({ tile }) => tile);
    plan.squares.push(['outOfSight', options.map(({ tile }) => tile)], ['inSight', inSight]);
    if (aimed && inSight.some((tile) => sameTile(tile, aimed))) {
      plan.blobs.push(['area', tilesAround(plateau, aimed, art.radius)]);
    }
  }
  return plan;
}

function tileOf({ tileX, tileZ }: UnitFrame): Tile {
  return { x: tileX, z: tileZ };
}

const MARK_BLOBS: Record<Exclude<MarkFrame['kind'], 'missile'>, [Blob, Blob]> = {
  strike: ['friendlyStrike', 'hostileStrike'],
  glyph: ['glyph', 'hazard'],
  trap: ['trap', 'hazard'],
};

function markBlob({ layout }: ShownBoard, { kind, side, x, z, radius }: MarkFrame): OverlayPlan['blobs'] {
  if (kind === 'missile') return [];
  return [[MARK_BLOBS[kind][side], tilesAround(layout.plateau, { x: x / TILE, z: z / TILE }, radius / TILE)]];
}
