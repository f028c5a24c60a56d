import type { Fitting } from '../../../content/schema/parts.ts';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import type { Facing, Side, Tile } from '../../../sim/board/tile.ts';
import { kitOfPenned, kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import type { Piece } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { Subject } from '../../store/interaction.ts';
import { sizeOfRole } from './roles.ts';
import { startsOnBoard, type PennedPack } from './pen.ts';

/** Something that stands where the view says, and not where a battle moves it: a piece, or an enemy in the pen. */
export interface PlacedPiece {
  key: string;
  subject: Subject;
  side: Side;
  tile: Tile;
  /** From the centre of its tile, where several share one. */
  offset: Tile;
  scale: number;
  facing: Facing;
  isOnBoard: boolean;
  /** A unit's kit, or an item's part. */
  body: Kit | Fitting;
  piece: Piece | null;
}

const CENTRE = { x: 0, z: 0 };

/** How one, and two or more, of a pack stand on their tile. */
const ALONE = { scale: 0.74, offsets: [CENTRE] };
const ON_BOARD = { scale: 1, offsets: [CENTRE] };
const TOGETHER = {
  scale: 0.58,
  offsets: [
    { x: -0.2, z: 0.1 },
    { x: 0.2, z: -0.16 },
  ],
};
const PENNED_BOSS_SCALE = 0.6;

export function kitOfPlaced({ body }: PlacedPiece): Kit | null {
  return 'look' in body ? body : null;
}

export function placePiece(seat: number, piece: Piece, tile: Tile, facing: Facing): PlacedPiece {
  return {
    key: `piece ${seat} ${piece.id}`,
    subject: { kind: 'piece', seat, piece: piece.id },
    side: 0,
    tile,
    offset: CENTRE,
    scale: 1,
    facing,
    isOnBoard: piece.place.on === 'board',
    body: piece.kind === 'item' ? { part: piece.of, level: piece.level } : kitOfPiece(shownRuleset(), piece),
    piece,
  };
}

export function placePack(seat: number, pack: PennedPack): PlacedPiece[] {
  const { enemy, count, gate, tile, role } = pack;
  const isOnBoard = startsOnBoard(pack);
  const kit = kitOfPenned(shownRuleset(), enemy);
  const { scale, offsets } = isOnBoard ? ON_BOARD : count > 1 ? TOGETHER : ALONE;
  return offsets.map((offset, index) => ({
    key: `pen ${seat} ${enemy} ${gate} ${role} ${index}`,
    subject: { kind: 'penned', seat, enemy },
    side: 1,
    tile,
    offset,
    scale: kit.look.kind === 'boss' ? PENNED_BOSS_SCALE / Math.sqrt(kit.size) : scale * sizeOfRole(role),
    facing: role === 'thief' ? 'east' : 'west',
    isOnBoard,
    body: kit,
    piece: null,
  }));
}
