/** The commands that bring the board to what the bot wants. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { sameTile, stepsBetween, type Facing, type Tile } from '../../board/tile.ts';
import { fieldedOf, findPiece, pieceOnTile } from '../../expedition/pieces/holdings.ts';
import { deployTiles, objectionToDeploying } from '../../expedition/queries/deployment.ts';
import { at } from '../../lookup.ts';
import type { Command } from '../../api/commands.ts';
import type { Piece, SeatView } from '../../api/expeditionView.ts';
import { bestOf } from '../best.ts';
import type { Post, Turn } from '../bot.ts';

/** Brings the line-up and its summons onto the board, anywhere: the layout comes later. */
export function field({ ruleset, seat }: Turn, lineup: Piece[]): Command | null {
  const summons = seat.pieces.filter((piece) => piece.kind === 'summon');
  const entering = [...lineup, ...summons].find((piece) => piece.place.on !== 'board');
  if (!entering) return null;
  const leaving = fieldedOf(seat.pieces).find((unit) => !lineup.includes(unit));
  if (entering.kind === 'summon' || leaving?.place.on !== 'board') return toFreeTile(ruleset, seat, entering);
  const { tile, facing } = leaving.place;
  if (objectionToDeploying(ruleset, seat, entering, tile)) return { type: 'sell', piece: leaving.id };
  return deploy(entering.id, tile, facing);
}

export function takePosts({ ruleset, seat }: Turn, posts: Post[]): Command | null {
  for (const { piece: id, tile, facing } of posts) {
    const piece = findPiece(seat.pieces, id);
    if (piece?.place.on !== 'board' || (sameTile(piece.place.tile, tile) && piece.place.facing === facing))
      continue;
    if (!objectionToDeploying(ruleset, seat, piece, tile)) return deploy(id, tile, facing);
    // Whoever stands there cannot take this one's place, so it steps aside first.
    const occupant = pieceOnTile(seat.pieces, tile);
    if (occupant) return toFreeTile(ruleset, seat, occupant);
  }
  return null;
}

function toFreeTile(ruleset: Ruleset, seat: SeatView, piece: Piece): Command | null {
  const free = deployTiles(ruleset, seat, piece).filter((tile) => !pieceOnTile(seat.pieces, tile));
  const tile = bestOf(free, (each) => -stepsBetween(each, at(seat.layout.beacons, 0)));
  return tile ? deploy(piece.id, tile, 'east') : null;
}

/** These are the commonest lines of a replay, so the usual facing is left out. */
function deploy(piece: number, tile: Tile, facing: Facing): Command {
  return { type: 'deploy', piece, tile, ...(facing !== 'east' && { facing }) };
}
