/** The tile cursor: the board without a pointer. */
import type { Frame } from '../../../sim/battle/view/frame.ts';
import { DIRECTIONS, type Facing, type Tile } from '../../../sim/board/tile.ts';
import { tilesWithinOutline } from '../../../sim/world/outline.ts';
import { useInteraction } from '../../store/interaction.ts';
import { unitOf } from '../../store/subjects.ts';
import { platformTiles } from '../board/arrangement.ts';
import { placedPieceOf, type ShownBoard } from '../board/shownBoard.ts';

/** It would rather cross a gap than leave its row or column. */
const SIDESTEP_COST = 3;

/** On what the player is dealing with: the machine that is ordered, refitted or selected, else one that waits to be placed. */
export function startOfCursor(board: ShownBoard, frame: Frame | undefined): Tile | undefined {
  const { gesture, selected } = useInteraction.getState();
  if (board.battle) {
    const ordered =
      gesture.kind === 'ordering' ? frame?.units.find(({ id }) => id === gesture.unit) : undefined;
    const unit = ordered ?? (frame && unitOf(frame, selected));
    return unit && { x: unit.tileX, z: unit.tileZ };
  }
  const { pieces } = board.seat;
  const benched = pieces.find(({ place }) => place.on !== 'board')?.id;
  const fielded = pieces.find(({ place }) => place.on === 'board')?.id;
  const piece =
    gesture.kind === 'refitting'
      ? (gesture.chosen?.unit ?? fielded)
      : selected?.kind === 'piece'
        ? selected.piece
        : (benched ?? fielded);
  return piece === undefined ? undefined : placedPieceOf(board, piece)?.tile;
}

/** The nearest tile in that direction, on the board or on a platform beside it. */
export function stepCursor({ layout, platforms }: ShownBoard, from: Tile, facing: Facing): Tile {
  const { x: dx, z: dz } = DIRECTIONS[facing];
  const ahead = ({ x, z }: Tile) => (x - from.x) * dx + (z - from.z) * dz;
  const aside = ({ x, z }: Tile) => Math.abs((x - from.x) * dz + (z - from.z) * dx);
  const cost = (tile: Tile) => ahead(tile) + aside(tile) * SIDESTEP_COST;
  const [nearest] = [...tilesWithinOutline(layout.plateau), ...platforms.flatMap(platformTiles)]
    .filter((tile) => ahead(tile) > 0 && aside(tile) < ahead(tile))
    .toSorted((a, b) => cost(a) - cost(b));
  return nearest ?? from;
}
