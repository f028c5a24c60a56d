import { clamp } from '../../../sim/measures.ts';
import { crownOf, type Actor } from '../actors/actor.ts';
import { pixelsPerTile, project } from '../camera/projection.ts';

/** A place on the screen. */
export interface Anchor {
  x: number;
  y: number;
  /** The measure of bars and icons there. It follows the tiles. */
  pip: number;
  /** The size of small type: the same, but never too small to read. */
  em: number;
}

const anchor: Anchor = { x: 0, y: 0, pip: 0, em: 0 };

/** The anchor is shared, and holds until the next call. */
export function anchorAt(x: number, y: number, z: number): Anchor {
  project(x, y, z, anchor);
  anchor.x = Math.round(anchor.x);
  anchor.y = Math.round(anchor.y);
  anchor.pip = Math.round(clamp(pixelsPerTile(x, z) * 0.19, 7, 20));
  anchor.em = Math.max(anchor.pip, 10);
  return anchor;
}

export function anchorOver(actor: Actor): Anchor {
  return anchorAt(actor.pose.x, crownOf(actor) + 0.14, actor.pose.z);
}
