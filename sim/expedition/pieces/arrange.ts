/**
 * Places an army on a plateau that it has just reached: blockers on the routes, guns over them and menders beside them.
 * It is a rule, which replays depend on, so it shares no code with the bots.
 */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Piece, PieceOf, Place, SeatView } from '../../api/expeditionView.ts';
import { isRanged, type Kit } from '../../blueprint/kit.ts';
import { covers } from '../../board/range.ts';
import { facingsFor, sameTile, stepsBetween, type Tile } from '../../board/tile.ts';
import { at, lowest } from '../../lookup.ts';
import { standingTiles } from '../queries/deployment.ts';
import { canHit, coversOf } from '../queries/facing.ts';
import { kitOfPiece } from '../queries/looks.ts';
import { routesOf } from '../queries/routes.ts';
import { sparePlace } from './holdings.ts';
import type { Terrain } from '../../../content/schema/maps.ts';
import { terrainAt } from '../../board/terrain.ts';

type Board = Pick<SeatView, 'layout' | 'wave' | 'pieces'>;
type Post = Extract<Place, { on: 'board' }>;

/** Where the line is held, in steps before the beacon. */
const LINE = 3;
const WORTH = { blocking: 60, covering: 12, trampled: -30, besideFriend: 4000, hazard: -1_000_000 };

export function arrange(ruleset: Ruleset, board: Board): Piece[] {
  const fielded = board.pieces
    .filter(
      (piece): piece is PieceOf<'unit' | 'summon'> => piece.kind !== 'item' && piece.place.on === 'board',
    )
    .map((piece) => ({ piece, kit: kitOfPiece(ruleset, piece) }))
    .toSorted((a, b) => turnOf(a.kit) - turnOf(b.kit) || b.kit.base.health - a.kit.base.health);
  const posts: Post[] = [];
  let { pieces } = board;
  for (const { piece, kit } of fielded) {
    const options = standingTiles(ruleset, board.layout, piece)
      .filter((tile) => !posts.some((post) => sameTile(post.tile, tile)))
      .flatMap((tile) => facingsFor(0).map((facing): Post => ({ on: 'board', tile, facing })));
    const worthOf = valuerOf(ruleset, board, kit, posts);
    const [post] = lowest(options, 1, (option) => -worthOf(option));
    if (post) posts.push(post);
    pieces = pieces.with(pieces.indexOf(piece), { ...piece, place: post ?? sparePlace(ruleset, pieces) });
  }
  return pieces;
}

function isFrontLine(kit: Kit): boolean {
  return kit.base.block >= 2 || (kit.base.block > 0 && !isRanged(kit));
}

function isArmed(kit: Kit): boolean {
  return kit.weapons.some(
    (weapon) => canHit(weapon, { locomotion: 'walker' }) || canHit(weapon, { locomotion: 'flyer' }),
  );
}

function isHazard(terrain: Terrain | undefined): boolean {
  const actions = terrain?.effects.flatMap((effect) => effect.do) ?? [];
  return actions.some(({ act }) => act === 'damage' || act === 'buildUp' || act === 'strike');
}

function turnOf(kit: Kit): number {
  if (isFrontLine(kit)) return 0;
  return isArmed(kit) ? 1 : 2;
}

function valuerOf(ruleset: Ruleset, board: Board, kit: Kit, posts: Post[]): (post: Post) => number {
  const { plateau, beacons } = board.layout;
  const guns = coversOf(ruleset, kit);
  const isOn = (tiles: Tile[], tile: Tile) => tiles.some((other) => sameTile(other, tile));
  const steps = routesOf(ruleset, board).flatMap(({ tiles, locomotion, enemies }) => {
    const blockers = posts.filter((post) => isOn(tiles, post.tile)).length;
    return tiles.map((tile, index) => ({
      tile,
      locomotion,
      blockers,
      weight: (100 * enemies) / (2 + Math.abs(tiles.length - 1 - index - LINE)),
    }));
  });
  return ({ tile, facing }) => {
    let worth = -stepsBetween(tile, at(beacons, 0));
    for (const step of steps) {
      if (step.locomotion !== 'flyer' && sameTile(step.tile, tile))
        worth += Math.trunc(
          (step.weight * (isFrontLine(kit) ? WORTH.blocking : WORTH.trampled)) / (1 + 2 * step.blockers),
        );
      const isCovered = guns.some(
        (cover, gun) => canHit(at(kit.weapons, gun), step) && covers(plateau, cover, tile, facing, step.tile),
      );
      if (isCovered) worth += Math.trunc((step.weight * WORTH.covering) / (isFrontLine(kit) ? 4 : 1));
    }
    const friends = posts.filter((post) => stepsBetween(post.tile, tile) <= 2).length;
    if (kit.locomotion !== 'flyer' && isHazard(terrainAt(ruleset, plateau, tile))) worth += WORTH.hazard;
    return worth + (isArmed(kit) ? 0 : WORTH.besideFriend * friends);
  };
}
