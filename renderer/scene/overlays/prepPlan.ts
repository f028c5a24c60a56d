/** Which tiles to light before a battle. */
import type { Tile } from '../../../sim/board/tile.ts';
import { deployTiles } from '../../../sim/expedition/queries/deployment.ts';
import { reshapeTiles } from '../../../sim/expedition/queries/earthworks.ts';
import type { UnitCard } from '../../../sim/battle/view/unitCard.ts';
import type { Piece } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { isSameSubject, type Interaction } from '../../store/interaction.ts';
import { dropOn, ownPieceOn } from '../input/drop.ts';
import { toField } from '../stage/arrangement.ts';
import { ownPiece, standeeOf, type Stage } from '../stage/stage.ts';
import { kitOfStandee, type Standee } from '../stage/standees.ts';
import { coverOf, prowessAtPost, reachAtPost, type Posture } from './footprint.ts';
import { choices, type OverlayPlan } from './looks.ts';

export function prepPlan(stage: Stage, interaction: Interaction, card: UnitCard | null): OverlayPlan {
  const { gesture, selected, hovered, hoveredTile } = interaction;
  const footprint = (standee: Standee | undefined, place?: Posture): OverlayPlan['blobs'] => {
    const kit = standee && kitOfStandee(standee);
    if (!kit || !(place ?? standee.isOnBoard)) return [];
    const posture = place ?? standee;
    const prowess = prowessAtPost(
      stage,
      standee,
      kit,
      isSameSubject(standee.subject, selected) ? card : null,
    );
    return [
      ['reach', reachAtPost(stage, prowess, posture.tile)],
      ['cover', coverOf(stage, prowess, posture)],
    ];
  };

  if (gesture.kind === 'facing') {
    return {
      blobs: footprint(standeeOf(stage, gesture.piece), gesture),
      squares: [['target', [gesture.tile]]],
    };
  }
  if (gesture.kind === 'reshaping') {
    const square = stage.view.own?.earthworks[0];
    const tiles = square ? reshapeTiles(stage.seat, square).map((tile) => toField(stage.berth, tile)) : [];
    return { blobs: [], squares: choices('choice', tiles, hoveredTile) };
  }

  const isDragging = gesture.kind === 'dragging';
  const looked = stage.standees.find(({ subject }) => isSameSubject(subject, hovered ?? selected));
  const piece = isDragging ? standeeOf(stage, gesture.piece)?.piece : ownPiece(stage, selected);
  if (!piece || !stage.canArrange) return { blobs: footprint(looked), squares: [] };

  // A click on another unit looks at it, so only a drag, or an item, aims at an occupied tile.
  const isAimed = hoveredTile && (isDragging || piece.kind === 'item' || !ownPieceOn(stage, hoveredTile));
  const drop = dropOn(stage, piece, isAimed ? hoveredTile : null);
  const isPlacing = isDragging || piece.place.on !== 'board';
  const squares: OverlayPlan['squares'] = [places(stage, piece, isPlacing)];
  if (hoveredTile && drop.kind !== 'return' && (isDragging || drop.kind !== 'hint')) {
    squares.push([drop.kind === 'refuse' || drop.kind === 'hint' ? 'refused' : 'target', [hoveredTile]]);
  }
  const previews = drop.kind === 'face' && isPlacing;
  return {
    squares,
    blobs: previews ? footprint(standeeOf(stage, piece.id), drop) : isDragging ? [] : footprint(looked),
  };
}

function places(stage: Stage, piece: Piece, isPlacing: boolean): OverlayPlan['squares'][number] {
  if (piece.kind !== 'item') {
    return [
      stage.side === 1 ? 'secondTeam' : isPlacing ? 'firstTeam' : 'elsewhere',
      deployTiles(shownRuleset(), stage.seat, piece).map((tile) => toField(stage.berth, tile)),
    ];
  }
  const canWear = (tile: Tile) => ownPieceOn(stage, tile)?.kind === 'unit';
  return ['choice', stage.standees.map(({ tile }) => tile).filter(canWear)];
}
