/** Finding, gaining and parting with pieces. Nothing that is gained is ever destroyed: past the bench it overflows. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Level } from '../../../content/schema/terms.ts';
import { sameTile, type Tile } from '../../board/tile.ts';
import type { LoosePart, Piece, PieceOf, Place } from '../../api/expeditionView.ts';
import type { Seat } from '../state.ts';
import type { Ware } from '../../api/ware.ts';

export function findPiece(pieces: readonly Piece[], id: number): Piece | undefined {
  return pieces.find((piece) => piece.id === id);
}

export function findUnit(pieces: readonly Piece[], id: number): PieceOf<'unit'> | undefined {
  return unitsOf(pieces).find((unit) => unit.id === id);
}

export function findLoosePart(rack: readonly LoosePart[], id: number): LoosePart | undefined {
  return rack.find((part) => part.id === id);
}

export function pieceOnTile(pieces: readonly Piece[], tile: Tile): Piece | undefined {
  return pieces.find(({ place }) => place.on === 'board' && sameTile(place.tile, tile));
}

export function pieceInSlot(pieces: readonly Piece[], slot: number): Piece | undefined {
  return pieces.find(({ place }) => place.on === 'bench' && place.slot === slot);
}

export function unitsOf(pieces: readonly Piece[]): PieceOf<'unit'>[] {
  return pieces.filter((piece) => piece.kind === 'unit');
}

/** The units that take up the board's slots. */
export function fieldedOf(pieces: readonly Piece[]): PieceOf<'unit'>[] {
  return unitsOf(pieces).filter((unit) => unit.place.on === 'board');
}

export function freeBenchSlot(ruleset: Ruleset, pieces: readonly Piece[]): number | undefined {
  for (let slot = 0; slot < ruleset.expedition.room.bench; slot++)
    if (!pieceInSlot(pieces, slot)) return slot;
  return undefined;
}

export function sparePlace(ruleset: Ruleset, pieces: readonly Piece[]): Place {
  const slot = freeBenchSlot(ruleset, pieces);
  if (slot !== undefined) return { on: 'bench', slot };
  return {
    on: 'overflow',
    slot: Math.max(0, ...pieces.map(({ place }) => (place.on === 'overflow' ? place.slot + 1 : 0))),
  };
}

function newcomer(ruleset: Ruleset, seat: Seat, of: string, level: Level) {
  return { id: seat.nextPiece++, of, level, place: sparePlace(ruleset, seat.pieces) };
}

export function gainUnit(
  ruleset: Ruleset,
  seat: Seat,
  of: string,
  level: Level = 1,
  paid = 0,
): PieceOf<'unit'> {
  const unit: PieceOf<'unit'> = { ...newcomer(ruleset, seat, of, level), kind: 'unit', items: [], paid };
  seat.pieces.push(unit);
  return unit;
}

export function gainItem(
  ruleset: Ruleset,
  seat: Seat,
  of: string,
  level: Level = 1,
  paid = 0,
): PieceOf<'item'> {
  const item: PieceOf<'item'> = { ...newcomer(ruleset, seat, of, level), kind: 'item', paid };
  seat.pieces.push(item);
  return item;
}

export function gainSummon(ruleset: Ruleset, seat: Seat, of: string, summoner: PieceOf<'unit'>): void {
  seat.pieces.push({ ...newcomer(ruleset, seat, of, summoner.level), kind: 'summon', summoner: summoner.id });
}

export function gainPart(seat: Seat, of: string): void {
  seat.rack = [...seat.rack, { id: seat.nextPiece++, of }];
}

export function gainWare(ruleset: Ruleset, seat: Seat, { kind, of }: Ware, paid = 0): void {
  if (kind === 'part') gainPart(seat, of);
  else (kind === 'unit' ? gainUnit : gainItem)(ruleset, seat, of, 1, paid);
}

export function releasePart(seat: Seat, part: LoosePart): void {
  seat.rack = seat.rack.filter((other) => other !== part);
}

export function rackRefitsOf(seat: Seat, unit: PieceOf<'unit'>): void {
  if (!unit.refits) return;
  for (const { part } of unit.refits) gainPart(seat, part);
  unit.refits = [];
}

/** Takes a piece away. What it wore returns to the bench, and its refits to the rack. */
export function release(ruleset: Ruleset, seat: Seat, piece: Piece): void {
  seat.pieces = seat.pieces.filter((other) => other !== piece);
  if (piece.kind !== 'unit') return;
  for (const { part, level, paid } of piece.items) gainItem(ruleset, seat, part, level, paid);
  rackRefitsOf(seat, piece);
}
