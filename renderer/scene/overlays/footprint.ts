/** What a unit can reach and hit. The answers come from the sim's own queries. */
import type { Kit } from '../../../sim/blueprint/kit.ts';
import { finalStats } from '../../../sim/blueprint/stats.ts';
import { objectionTo } from '../../../sim/board/layout.ts';
import { reachFrom } from '../../../sim/board/paths.ts';
import { coveredTiles } from '../../../sim/board/range.ts';
import { sameTile, type Facing, type Tile } from '../../../sim/board/tile.ts';
import { coversOf } from '../../../sim/expedition/queries/facing.ts';
import type { UnitCard } from '../../../sim/protocol/card.ts';
import type { Stage } from '../stage/stage.ts';

/** A unit on a tile. Its card, if that is open, knows what bonds and skills add to its kit. */
export interface Stance {
  kit: Kit;
  card: UnitCard | null;
  tile: Tile;
  facing: Facing;
}

export function coverOf({ layout }: Stage, { kit, card, tile, facing }: Stance): Tile[] {
  const covers = card?.weapons.map(({ cover }) => cover) ?? coversOf(kit);
  return covers.flatMap((cover) => coveredTiles(layout.plateau, cover, tile, facing));
}

/** Before a battle, when every piece is still at its post. */
export function reachAtPost({ layout, standees, seat }: Stage, { kit, card, tile: post }: Stance): Tile[] {
  const move = card?.stats.move.value ?? finalStats(kit, kit.modifiers).move;
  const mover = { seat: seat.seat, locomotion: kit.locomotion, ranged: false };
  const isOccupied = (tile: Tile) =>
    standees.some((other) => other.body !== kit && sameTile(other.tile, tile));
  const isOpen = (tile: Tile) => objectionTo(layout, mover, tile, 'walk', isOccupied) === null;
  return move > 0 && kit.locomotion !== 'fixed' ? reachFrom(layout.plateau, post, move, 0, isOpen) : [];
}
