import { Box3, Vector3 } from 'three';
import type { Tile } from '../../../sim/board/tile.ts';
import { tilesWithinOutline } from '../../../sim/world/outline.ts';
import type { Framing } from '../../director/director.ts';
import type { Insets } from '../../store/interaction.ts';
import { edgeOfGate } from '../world/gates.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { spotOfSite } from '../world/siteSpots.ts';
import type { Platform } from '../world/platforms.ts';

/** Room for the heads and bars of the back row, and round the edges. */
const HEADROOM = 1.3;
const BOSS_HEADROOM = 2.8;
const MARGIN = 0.6;
const SITE_ROOM = new Vector3(22, 0, 20);
/** Beacons and gates stand just off the ends of the field. */
const LANDMARK_ROOM = 0.4;
/** A shared field whose tiles would be narrower than this many pixels is shown a half at a time. */
const LEAST_TILE_WIDTH = 36;

export function isShownInHalves(
  { layout }: ShownBoard,
  windowWidth: number,
  { left, right }: Insets,
): boolean {
  return layout.zones.length > 1 && (windowWidth - left - right) / layout.plateau.width < LEAST_TILE_WIDTH;
}

function holdsWest({ seatArea }: ShownBoard): boolean {
  return seatArea.west === 0 && !seatArea.mirrored;
}

export function isOnOtherHalf(board: ShownBoard, { x }: Tile): boolean {
  const isWest = x < board.layout.plateau.width / 2;
  return isWest !== holdsWest(board);
}

/** What the camera must show: the field with its platforms, or one half of it. */
export function boundsOf(board: ShownBoard, half: 'own' | 'other' | null): Box3 {
  const { layout, platforms, view, seat } = board;
  const { width } = layout.plateau;
  const rows = tilesWithinOutline(layout.plateau).map(({ z }) => z);
  const [north, south] = [Math.min(...rows), Math.max(...rows)];
  const shownWidth = half ? Math.ceil(width / 2) : width;
  const isWest = holdsWest(board) === (half === 'own');
  const field = { x: isWest ? 0 : width - shownWidth, z: north, width: shownWidth, depth: south - north + 1 };
  const bounds = boxOf(field).expandByVector(new Vector3(LANDMARK_ROOM, 0, 0));
  if (layout.gates.some((gate) => edgeOfGate(layout, gate) === 'south')) bounds.max.z += LANDMARK_ROOM;
  if (view.battle && seat.wave.boss !== null) bounds.max.y = BOSS_HEADROOM;
  for (const platform of half === 'other' ? [] : platforms) bounds.union(boxOf(platform));
  return bounds;
}

/** Between two acts: the old plateau, and each site with room for its mark. */
export function boundsOfSites({ layout: { plateau } }: ShownBoard, count: number): Box3 {
  const bounds = boxOf({ ...plateau, x: 0, z: 0 });
  for (let index = 0; index < count; index++)
    bounds.union(new Box3().setFromCenterAndSize(spotOfSite(plateau, index, count), SITE_ROOM));
  return bounds;
}

export function boundsAround({ min, max }: Framing): Box3 {
  return boxOf({ ...min, width: max.x - min.x + 1, depth: max.z - min.z + 1 });
}

function boxOf({ x, z, width, depth }: Omit<Platform, 'kind'>): Box3 {
  return new Box3(
    new Vector3(x - MARGIN, 0, z - MARGIN),
    new Vector3(x + width - 1 + MARGIN, HEADROOM, z + depth - 1 + MARGIN),
  );
}
