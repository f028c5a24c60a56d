/** The board of a Skirmish: the whole field, with no bench, pen or gates. */
import { isCentre } from '../../../sim/battle/outcome/ending.ts';
import { tilesOf } from '../../../sim/board/plateau.ts';
import { at } from '../../../sim/lookup.ts';
import type { SkirmishSeatView, SkirmishView } from '../../../sim/api/skirmishView.ts';
import type { OverlayPlan } from '../paint/overlayLooks.ts';
import { toField, turned, type SeatArea } from './arrangement.ts';
import type { ShownBoard } from './shownBoard.ts';
import { placePiece, type PlacedPiece } from './placedPiece.ts';

const ZONES = ['firstZone', 'secondZone'] as const;
const HELD = ['firstTeam', 'secondTeam'] as const;

export function skirmishBoardOf(view: SkirmishView, isFramed: boolean): ShownBoard {
  const seat = at(view.seats, view.you ?? 0);
  const battle = isFramed ? view.battle : null;
  return {
    view,
    seat,
    side: seat.seat,
    seatArea: seatAreaOf(seat),
    layout: seat.layout,
    biome: view.biome,
    seed: view.seed,
    battle,
    canArrange: view.phase === 'prep' && view.you !== null,
    bench: { kind: 'bench', x: 0, z: 0, width: 0, depth: 0 },
    platforms: [],
    ground: groundOf(view, seat),
    placedPieces: battle ? [] : view.seats.flatMap(placedPiecesOf),
    packs: [],
    routes: [],
    gates: [],
    openGates: [],
    objective: null,
    nextSites: null,
  };
}

function seatAreaOf({ seat, layout }: SkirmishSeatView): SeatArea {
  return { west: 0, width: layout.plateau.width, mirrored: seat === 1 };
}

function placedPiecesOf(seat: SkirmishSeatView): PlacedPiece[] {
  const seatArea = seatAreaOf(seat);
  return seat.pieces.flatMap((piece) => {
    if (piece.place.on !== 'board') return [];
    const { tile, facing } = piece.place;
    return {
      ...placePiece(seat.seat, piece, toField(seatArea, tile), turned(seatArea, facing)),
      side: seat.seat,
    };
  });
}

/** The centre, in the colour of whoever holds it, and in placement both start zones. */
function groundOf({ phase, centre }: SkirmishView, { layout }: SkirmishSeatView): OverlayPlan['squares'] {
  const tiles = tilesOf(layout.plateau);
  const holder = centre?.holder ?? null;
  const ground: OverlayPlan['squares'] = [
    [holder === null ? 'centre' : HELD[holder], tiles.filter((tile) => isCentre(layout.plateau, tile))],
  ];
  for (const { seat, from, to } of phase === 'prep' ? layout.zones : [])
    ground.push([at(ZONES, seat), tiles.filter(({ x }) => x >= from && x <= to)]);
  return ground;
}
