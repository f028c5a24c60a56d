/** The reserves that are to drop on the board that is shown. They are planned on own boards only, so no tile is mapped. */
import type { PieceOf } from '../../../sim/api/expeditionView.ts';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import { sameTile, type Facing, type Tile } from '../../../sim/board/tile.ts';
import { fieldedOf, findUnit } from '../../../sim/expedition/pieces/holdings.ts';
import { standingTiles } from '../../../sim/expedition/queries/deployment.ts';
import { bestFacing } from '../../../sim/expedition/queries/facing.ts';
import { kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { Gesture } from '../../store/interaction.ts';
import type { ShownBoard } from './shownBoard.ts';

export interface PlannedDrop {
  sender: number;
  kit: Kit;
  tile: Tile;
  facing: Facing;
}

/** The player's machine, for as long as it can be named their reserve. */
export function ownReserveUnit({ view }: ShownBoard, piece: number): PieceOf<'unit'> | undefined {
  const own = view.seats.find(({ seat }) => seat === view.you);
  return own && view.phase === 'prep' ? findUnit(fieldedOf(own.pieces), piece) : undefined;
}

/** A tile on which a machine stands counts too: the reserve then drops beside it. */
export function dropTiles({ seat }: ShownBoard, unit: PieceOf<'unit'>): Tile[] {
  return standingTiles(shownRuleset(), seat.layout, unit);
}

/** Where the player's reserve would drop if the gesture ended now. */
export function aimedDrop(board: ShownBoard, gesture: Gesture, pointedAt: Tile | null): PlannedDrop | null {
  if (gesture.kind !== 'reserving' && gesture.kind !== 'facingReserve') return null;
  const unit = ownReserveUnit(board, gesture.piece);
  if (!unit || board.view.you === null) return null;
  const machine = { sender: board.view.you, kit: kitOfPiece(shownRuleset(), unit) };
  if (gesture.kind === 'facingReserve') return { ...machine, tile: gesture.tile, facing: gesture.facing };
  if (!pointedAt || !dropTiles(board, unit).some((tile) => sameTile(tile, pointedAt))) return null;
  return { ...machine, tile: pointedAt, facing: bestFacing(shownRuleset(), board.seat, unit, pointedAt) };
}

/** The one that the player is aiming takes the place of the one that they had set. */
export function plannedDrops({ view, seat }: ShownBoard, aimed: PlannedDrop | null): PlannedDrop[] {
  if (view.phase !== 'prep') return [];
  const set = view.seats.flatMap(({ seat: sender, reserve, pieces }) => {
    if (reserve?.seat !== seat.seat || sender === aimed?.sender) return [];
    const unit = findUnit(pieces, reserve.piece);
    const { tile, facing } = reserve;
    return unit ? [{ sender, kit: kitOfPiece(shownRuleset(), unit), tile, facing }] : [];
  });
  return aimed ? [...set, aimed] : set;
}
