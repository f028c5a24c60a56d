import { clamp } from '../../../sim/measures.ts';
import { crownOf, type Actor } from '../actors/actor.ts';
import { pixelsPerTile, project } from '../camera/lens.ts';

/** A place on the screen. `em` is the size of small type there: it follows the tiles, within what can be read. */
export interface Anchor {
  x: number;
  y: number;
  em: number;
}

const anchor: Anchor = { x: 0, y: 0, em: 0 };

/** The anchor is shared, and holds until the next call. */
export function anchorAt(x: number, y: number, z: number): Anchor {
  project(x, y, z, anchor);
  anchor.x = Math.round(anchor.x);
  anchor.y = Math.round(anchor.y);
  anchor.em = Math.round(clamp(pixelsPerTile(x, z) * 0.19, 10, 20));
  return anchor;
}

export function anchorOver(actor: Actor): Anchor {
  return anchorAt(actor.pose.x, crownOf(actor) + 0.14, actor.pose.z);
}
