/** The tile cursor: the board without a pointer. */
import { DIRECTIONS, type Facing, type Tile } from '../../../sim/board/tile.ts';
import { tilesWithinOutline } from '../../../sim/world/outline.ts';
import { platformTiles } from '../board/arrangement.ts';
import type { ShownBoard } from '../board/shownBoard.ts';

/** It would rather cross a gap than leave its row or column. */
const SIDESTEP_COST = 3;

/** The nearest tile in that direction, on the board or on a platform beside it. */
export function stepCursor({ layout, platforms }: ShownBoard, from: Tile, facing: Facing): Tile {
  const { x: dx, z: dz } = DIRECTIONS[facing];
  const ahead = ({ x, z }: Tile) => (x - from.x) * dx + (z - from.z) * dz;
  const aside = ({ x, z }: Tile) => Math.abs((x - from.x) * dz + (z - from.z) * dx);
  const cost = (tile: Tile) => ahead(tile) + aside(tile) * SIDESTEP_COST;
  const [nearest] = [...tilesWithinOutline(layout.plateau), ...platforms.flatMap(platformTiles)]
    .filter((tile) => ahead(tile) > 0 && aside(tile) < ahead(tile))
    .toSorted((a, b) => cost(a) - cost(b));
  return nearest ?? from;
}
