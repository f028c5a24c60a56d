import { Box3, Vector3 } from 'three';
import type { Tile } from '../../../sim/board/tile.ts';
import { tilesWithinOutline } from '../../../sim/world/outline.ts';
import type { Framing } from '../../director/director.ts';
import type { Insets } from '../../store/interaction.ts';
import { edgeOfGate } from '../world/gates.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { spotOfSite } from '../world/siteSpots.ts';
import type { Platform } from '../world/platforms.ts';
import type { Size } from './framing.ts';
import { isUpright } from './turn.ts';

/** Room round the edges, and over the far one for the heads and bars of the back row. */
const HEADROOM = 0.8;
const BOSS_HEADROOM = 1.3;
const MARGIN = 0.6;
const APRON_CROP = 1.3;
const SITE_ROOM = new Vector3(22, 0, 20);
/** Beacons and gates stand just off the ends of the field. */
const LANDMARK_ROOM = 0.4;
/** A shared field whose columns would each get fewer pixels than this is shown a half at a time. */
const LEAST_COLUMN = 36;
/** About how much of an upright window's height the board gets. */
const UPRIGHT_SHARE = 0.7;

export function isShownInHalves({ layout }: ShownBoard, window: Size, insets: Insets): boolean {
  // Upright it goes by the window, so that a sheet which opens does not change what is shown.
  const room = isUpright(window) ? window.height * UPRIGHT_SHARE : window.width - insets.left - insets.right;
  return layout.zones.length > 1 && room / layout.plateau.width < LEAST_COLUMN;
}

function holdsWest({ seatArea }: ShownBoard): boolean {
  return seatArea.west === 0 && !seatArea.mirrored;
}

export function isOnOtherHalf(board: ShownBoard, { x }: Tile): boolean {
  const isWest = x < board.layout.plateau.width / 2;
  return isWest !== holdsWest(board);
}

/** What the camera must show: the field with its platforms, or one half of it. `isClose` keeps to where a piece can go. */
export function boundsOf(board: ShownBoard, half: 'own' | 'other' | null, isClose = false): Box3 {
  const { layout, platforms, view, seat } = board;
  const { width } = layout.plateau;
  const rows = tilesWithinOutline(layout.plateau).map(({ z }) => z);
  const [north, south] = [Math.min(...rows), Math.max(...rows)];
  const shownWidth = half ? Math.ceil(width / 2) : width;
  const isWest = holdsWest(board) === (half === 'own');
  const field = { x: isWest ? 0 : width - shownWidth, z: north, width: shownWidth, depth: south - north + 1 };
  const bounds = boxOf(field);
  const beside = half === 'other' ? [] : platforms;
  if (isClose) {
    for (const platform of beside)
      if (platform.kind === 'bench' || platform.kind === 'overflow') bounds.union(boxOf(platform));
    return bounds;
  }
  bounds.expandByVector(new Vector3(LANDMARK_ROOM, 0, 0));
  if (layout.gates.some((gate) => edgeOfGate(layout, gate) === 'south')) bounds.max.z += LANDMARK_ROOM;
  if (view.battle && seat.wave.boss !== null) bounds.max.y = BOSS_HEADROOM;
  // Nothing goes to the far end of the apron behind a lone player's gates.
  if (view.battle && layout.zones.length === 1 && width > board.seatArea.width) bounds.max.x -= APRON_CROP;
  for (const platform of beside) bounds.union(boxOf(platform));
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
