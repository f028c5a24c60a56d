/** Where the next act's sites lie in the world, in the coordinates of the board that is being left. */
import { Vector3 } from 'three';
import type { Site } from '../../../sim/api/expeditionView.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import type { Plateau } from '../../../sim/board/plateau.ts';

/** In tiles, which are the land's voxels while the plateau is down. */
export const SITE_RADIUS = 15;
const SPACING = 29;
/** The outer sites are nearer than the middle one, which lies behind the old plateau. */
const NORTH = { middle: 19, outer: 11 };
/** Each site's plateau floats this far above the old one, clear of most hills. */
const HEIGHT = 6;

/** The flight from the view over the world to the chosen site. */
export const FLIGHT_SECONDS = 1.3;

export function middleOf({ width, depth }: Plateau): Vector3 {
  return new Vector3((width - 1) / 2, 0, (depth - 1) / 2);
}

/** The middle of a site's plateau. They run from west to east, in their order. */
export function spotOfSite(left: Plateau, index: number, count: number): Vector3 {
  const aside = count > 1 ? (2 * index) / (count - 1) - 1 : 0;
  const north = NORTH.middle + (NORTH.outer - NORTH.middle) * Math.abs(aside);
  return middleOf(left).add(new Vector3(aside * SPACING, HEIGHT, -north));
}

export interface Departure {
  site: number;
  /** Added to a place on the old board, it gives that place on the new one. */
  shift: Vector3;
}

/** Null unless the new board is one of the sites that the old one offered. */
export function departureBetween(
  before: { layout: Layout; nextSites?: Site[] | null | undefined },
  after: { layout: Layout; seed: string },
): Departure | null {
  const sites = before.nextSites ?? [];
  const site = sites.findIndex(({ seed }) => seed === after.seed);
  if (site < 0) return null;
  return {
    site,
    shift: middleOf(after.layout.plateau).sub(spotOfSite(before.layout.plateau, site, sites.length)),
  };
}
