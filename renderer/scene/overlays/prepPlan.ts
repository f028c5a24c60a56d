/** Which tiles to light before a battle. */
import type { Tile } from '../../../sim/board/tile.ts';
import { deployTiles } from '../../../sim/expedition/queries/deployment.ts';
import { reshapeTiles } from '../../../sim/expedition/queries/earthworks.ts';
import type { UnitCard } from '../../../sim/battle/view/unitCard.ts';
import type { Piece } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { isSameSubject, type Interaction } from '../../store/interaction.ts';
import { dropOn, ownPieceOn } from '../input/drop.ts';
import { toField } from '../board/arrangement.ts';
import { ownPiece, placedPieceOf, type ShownBoard } from '../board/shownBoard.ts';
import { kitOfPlaced, type PlacedPiece } from '../board/placedPiece.ts';
import { refitPlan } from './refitPlan.ts';
import { coverOf, capabilitiesAtPost, reachAtPost, type Posture } from './footprint.ts';
import { reservePlan } from './reservePlan.ts';
import { choices, type OverlayPlan } from '../paint/overlayLooks.ts';

export function prepPlan(board: ShownBoard, interaction: Interaction, card: UnitCard | null): OverlayPlan {
  const { gesture, selected, hovered, hoveredTile } = interaction;
  const footprint = (placed: PlacedPiece | undefined, place?: Posture): OverlayPlan['blobs'] => {
    const kit = placed && kitOfPlaced(placed);
    if (!kit || !(place ?? placed.isOnBoard)) return [];
    const posture = place ?? placed;
    const capabilities = capabilitiesAtPost(
      board,
      placed,
      kit,
      isSameSubject(placed.subject, selected) ? card : null,
    );
    return [
      ['reach', reachAtPost(board, capabilities, posture.tile)],
      ['cover', coverOf(board, capabilities, posture)],
    ];
  };

  if (gesture.kind === 'facing') {
    return {
      blobs: footprint(placedPieceOf(board, gesture.piece), gesture),
      squares: [['target', [gesture.tile]]],
    };
  }
  if (gesture.kind === 'reserving' || gesture.kind === 'facingReserve')
    return reservePlan(board, gesture, hoveredTile);
  if (gesture.kind === 'reshaping') {
    const square = board.view.own?.earthworks[0];
    const tiles = square ? reshapeTiles(board.seat, square).map((tile) => toField(board.seatArea, tile)) : [];
    return { blobs: [], squares: choices('choice', tiles, hoveredTile) };
  }

  if (gesture.kind === 'refitting') return refitPlan(board, gesture, hovered);

  const isDragging = gesture.kind === 'dragging';
  const looked = board.placedPieces.find(({ subject }) => isSameSubject(subject, hovered ?? selected));
  const piece = isDragging ? placedPieceOf(board, gesture.piece)?.piece : ownPiece(board, selected);
  if (!piece || !board.canArrange) return { blobs: footprint(looked), squares: [] };

  // A click on another unit looks at it, so only a drag, or an item, aims at an occupied tile.
  const isAimed = hoveredTile && (isDragging || piece.kind === 'item' || !ownPieceOn(board, hoveredTile));
  const drop = dropOn(board, piece, isAimed ? hoveredTile : null);
  const isPlacing = isDragging || piece.place.on !== 'board';
  const squares: OverlayPlan['squares'] = [places(board, piece, isPlacing)];
  if (hoveredTile && drop.kind !== 'return' && (isDragging || drop.kind !== 'hint')) {
    squares.push([drop.kind === 'refuse' || drop.kind === 'hint' ? 'refused' : 'target', [hoveredTile]]);
  }
  const previews = drop.kind === 'face' && isPlacing;
  return {
    squares,
    blobs: previews ? footprint(placedPieceOf(board, piece.id), drop) : isDragging ? [] : footprint(looked),
  };
}

function places(board: ShownBoard, piece: Piece, isPlacing: boolean): OverlayPlan['squares'][number] {
  if (piece.kind !== 'item') {
    return [
      board.side === 1 ? 'secondTeam' : isPlacing ? 'firstTeam' : 'elsewhere',
      deployTiles(shownRuleset(), board.seat, piece).map((tile) => toField(board.seatArea, tile)),
    ];
  }
  const canWear = (tile: Tile) => ownPieceOn(board, tile)?.kind === 'unit';
  return ['choice', board.placedPieces.map(({ tile }) => tile).filter(canWear)];
}
