/** What a unit can reach and hit. The answers come from the sim's own queries. */
import { kitOfLook } from '../../../sim/blueprint/catalogue.ts';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import { finalStats } from '../../../sim/blueprint/stats.ts';
import { objectionTo } from '../../../sim/board/layout.ts';
import { reachFrom } from '../../../sim/board/paths.ts';
import { tilesOf } from '../../../sim/board/plateau.ts';
import { covers, type Cover } from '../../../sim/board/range.ts';
import { nearestOfBody, sameTile, type Facing, type Tile } from '../../../sim/board/tile.ts';
import { coversOf } from '../../../sim/expedition/queries/facing.ts';
import { startingStatsOf } from '../../../sim/expedition/queries/startingStats.ts';
import type { UnitCard } from '../../../sim/battle/view/unitCard.ts';
import type { UnitFrame } from '../../../sim/battle/view/frame.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { isOnExpedition, type ShownBoard } from '../board/shownBoard.ts';
import type { PlacedPiece } from '../board/placedPiece.ts';

/** A unit's body, with what bonds and skills make of its weapons and its move points. */
export interface Capabilities {
  kit: Kit;
  weapons: { cover: Cover }[];
  move: number;
}

export interface Posture {
  tile: Tile;
  facing: Facing;
}

/** Its card, if that is open, is the host's own word on it. */
export function capabilitiesAtPost(
  { view }: ShownBoard,
  { subject }: PlacedPiece,
  kit: Kit,
  card: UnitCard | null,
): Capabilities {
  if (card) return { kit, weapons: card.weapons, move: card.stats.move.value };
  const seat = subject.kind === 'piece' && view.seats[subject.seat];
  const mustered =
    seat && isOnExpedition(seat) ? startingStatsOf(shownRuleset(), seat).get(subject.piece) : undefined;
  const { weapons, move } = mustered ?? finalStats(shownRuleset(), kit, kit.modifiers);
  return { kit, weapons, move };
}

/** A frame has only the first weapon's range. Whatever changed that has changed the others' too. */
export function capabilitiesInBattle({ look, range, move }: UnitFrame, card: UnitCard | null): Capabilities {
  const kit = kitOfLook(shownRuleset(), look);
  const own = coversOf(shownRuleset(), kit);
  const gain = range - (own[0]?.max ?? 0);
  const weapons = card?.weapons ?? own.map((cover) => ({ cover: { ...cover, max: cover.max + gain } }));
  return { kit, weapons, move };
}

export function coverOf(
  { layout: { plateau } }: ShownBoard,
  { kit, weapons }: Capabilities,
  { tile, facing }: Posture,
): Tile[] {
  return tilesOf(plateau).filter((to) =>
    weapons.some(({ cover }) => covers(plateau, cover, nearestOfBody(tile, kit.size, to), facing, to)),
  );
}

/** Before a battle, when every piece is still at its post. */
export function reachAtPost(
  { layout, placedPieces, seat }: ShownBoard,
  { kit, move }: Capabilities,
  post: Tile,
): Tile[] {
  const mover = { seat: seat.seat, locomotion: kit.locomotion, ranged: false };
  const isOccupied = (tile: Tile) =>
    placedPieces.some((other) => other.body !== kit && sameTile(other.tile, tile));
  const isOpen = (tile: Tile) => objectionTo(layout, mover, tile, 'walk', isOccupied) === null;
  return move > 0 && kit.locomotion !== 'fixed' ? reachFrom(layout.plateau, post, move, 0, isOpen) : [];
}
