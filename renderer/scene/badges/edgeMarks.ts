/** Enemies that a close view leaves out are marked at the edge of the screen. */
import { clamp } from '../../../sim/measures.ts';
import { useInteraction } from '../../store/interaction.ts';
import { isRustUnit } from '../../store/subjects.ts';
import type { Fighter } from '../actors/fighter.ts';
import { project, projection } from '../camera/projection.ts';
import { COLOURS } from '../paint/palette.ts';
import type { BadgeCanvas } from './BadgeCanvas.ts';

/** In pixels. One mark stands for all that would fall within its `room`. */
const MARK = { size: 9, inset: 16, room: 56 };

export function drawEdgeMarks(canvas: BadgeCanvas, fighters: Fighter[]): void {
  const { top, right, bottom, left } = useInteraction.getState().insets;
  const { width, height } = projection.size;
  for (const { unit, pose } of fighters) {
    if (!isRustUnit(unit)) continue;
    const at = project(pose.x, pose.y, pose.z);
    if (at.x > 0 && at.x < width && at.y > 0 && at.y < height) continue;
    const x = clamp(at.x, left + MARK.inset, width - right - MARK.inset);
    const y = clamp(at.y, top + MARK.inset, height - bottom - MARK.inset);
    if (canvas.claim(x, y, MARK.room, MARK.room))
      canvas.arrow(x, y, MARK.size, Math.atan2(at.y - y, at.x - x), COLOURS.foe);
  }
}
