import type { Ruleset } from '../../../content/ruleset.ts';
import { isMelee, type Kit, type Weapon } from '../../blueprint/kit.ts';
import { finalStats } from '../../blueprint/stats.ts';
import { covers, type Cover } from '../../board/range.ts';
import { facingsFor, type Facing, type Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import type { Piece, SeatView } from '../../api/expeditionView.ts';
import { kitOfPiece } from './looks.ts';
import { routesOf, type Route } from './routes.ts';

/** What each of a kit's weapons reaches, its items included. */
export function coversOf(ruleset: Ruleset, kit: Kit): Cover[] {
  return finalStats(ruleset, kit, kit.modifiers).weapons.map((weapon) => weapon.cover);
}

function isBeam(weapon: Weapon): boolean {
  return weapon.type === 'repair' || weapon.type === 'recharge';
}

export function canHit(weapon: Weapon, { locomotion }: Pick<Route, 'locomotion'>): boolean {
  if (isBeam(weapon)) return false;
  return locomotion === 'flyer' ? weapon.hits !== 'ground' && !isMelee(weapon) : weapon.hits !== 'air';
}

/** The facing that covers most of the wave's routes; for a repair or recharge beam, most friends. */
export function bestFacing(
  ruleset: Ruleset,
  seat: Pick<SeatView, 'layout' | 'wave' | 'pieces'>,
  piece: Piece,
  tile: Tile,
): Facing {
  if (piece.kind === 'item') return 'east';
  const kit = kitOfPiece(ruleset, piece);
  const routes = routesOf(ruleset, seat);
  const friends = seat.pieces.flatMap(({ id, place }) =>
    id !== piece.id && place.on === 'board' ? [place.tile] : [],
  );
  const weaponCovers = coversOf(ruleset, kit);
  const scoreOf = (facing: Facing) =>
    kit.weapons.reduce((score, weapon, index) => {
      const covered = (tiles: Tile[]) =>
        tiles.filter((to) => covers(seat.layout.plateau, at(weaponCovers, index), tile, facing, to)).length;
      if (isBeam(weapon)) return score + covered(friends);
      return routes.reduce(
        (sum, route) => sum + (canHit(weapon, route) ? covered(route.tiles) * route.enemies : 0),
        score,
      );
    }, 0);
  return facingsFor(0).reduce((best, facing) => (scoreOf(facing) > scoreOf(best) ? facing : best));
}
