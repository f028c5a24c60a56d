import { clamp } from '../../../sim/measures.ts';
import { useInteraction } from '../../store/interaction.ts';
import { crownOf, tiltOf, type Actor } from '../actors/actor.ts';
import { pixelsPerTile, project, projection } from '../camera/projection.ts';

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
  // A close view is for seeing the models, so badges stop growing before they do.
  const most = clamp(projection.size.height / 45, 16, 20);
  anchor.pip = Math.round(clamp(pixelsPerTile(x, z) * 0.19, 7, most));
  anchor.em = Math.max(anchor.pip, 10);
  return anchor;
}

/** In ems: a unit's badges stand over its anchor. */
const BADGE_ROOM = 2;
/** On screen, a step away from the camera is as much as this many up. */
const TILT_RISE = 1.6;
/** In tiles toward the camera: the front edge of a machine's plate. */
const PLATE_EDGE = 0.26;

/** In the back row it sinks, at most to the unit's feet, to stay clear of the HUD. */
export function anchorOver(actor: Actor): Anchor {
  const { x, y, z } = actor.pose;
  const crown = crownOf(actor);
  anchorAt(x, crown + (crown - y) * tiltOf(actor) * TILT_RISE + 0.14, z);
  const highest = useInteraction.getState().insets.top + anchor.em * BADGE_ROOM;
  if (anchor.y < highest) anchor.y = Math.round(Math.min(highest, project(x, y, z).y));
  return anchor;
}

/** What is over a machine's head lies on the one behind it, so its own badges go here. */
export function anchorUnder({ pose: { x, y, z, scale } }: Actor): Anchor {
  anchorAt(x, y, z);
  anchor.y += Math.round(pixelsPerTile(x, z) * PLATE_EDGE * scale);
  return anchor;
}
