/** Which tiles to light while the player places their reserve on a teammate's board. */
import type { Tile } from '../../../sim/board/tile.ts';
import { coversOf } from '../../../sim/expedition/queries/facing.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { GestureOf } from '../../store/interaction.ts';
import { aimedDrop, dropTiles, ownReserveUnit } from '../board/reserves.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { choices, type OverlayPlan } from '../paint/overlayLooks.ts';
import { coverOf } from './footprint.ts';

export function reservePlan(
  board: ShownBoard,
  gesture: GestureOf<'reserving' | 'facingReserve'>,
  hoveredTile: Tile | null,
): OverlayPlan {
  const unit = ownReserveUnit(board, gesture.piece);
  const drop = aimedDrop(board, gesture, hoveredTile);
  const blobs: OverlayPlan['blobs'] = [];
  if (drop) {
    const weapons = coversOf(shownRuleset(), drop.kit).map((cover) => ({ cover }));
    blobs.push(['cover', coverOf(board, { kit: drop.kit, weapons, move: 0 }, drop)]);
  }
  if (gesture.kind === 'facingReserve') return { blobs, squares: [['target', [gesture.tile]]] };
  return { blobs, squares: choices('firstTeam', unit ? dropTiles(board, unit) : [], hoveredTile) };
}
