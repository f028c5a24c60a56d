import { clamp } from '../../../sim/measures.ts';
import type { Point } from '../../kit/notices.ts';
import { useInteraction } from '../../store/interaction.ts';
import type { Fighter } from '../actors/fighter.ts';
import { projection } from '../camera/projection.ts';
import { anchorAt, anchorOver, clearTop } from './anchor.ts';
import type { BadgeCanvas } from './BadgeCanvas.ts';

/** In ems from what it points at: where the sign may stand, the nearest first. */
const ABOVE = { x: 0, y: 0.7 };
/** For the back row, which has no room above. */
const BELOW = [-8, -10];
const PLACES = [0, -2.5, 2.5, -5, 5, -7.5, 7.5]
  .flatMap((x) => [ABOVE.y, 2, 3.5, 5, 6.5, 8, 10, ...BELOW].map((y) => ({ x, y })))
  // A wedge that lay nearly flat would be too thin to follow.
  .filter(({ x, y }) => Math.abs(y) >= Math.abs(x) * 0.6)
  .toSorted((a, b) => Math.hypot(a.x * 0.7, a.y) - Math.hypot(b.x * 0.7, b.y));

/** The one sign on the board. It stands where it hides no machine, and stays there for as long as it can. */
export class WarningSign {
  #place = ABOVE;

  /** For a new subject. */
  reset(): void {
    this.#place = ABOVE;
  }

  draw(canvas: BadgeCanvas, words: string, tip: Point, em: number, fighters: Iterable<Fighter>): void {
    const size = em * 1.15;
    const { width, height } = canvas.signSize(words, size);
    const { insets } = useInteraction.getState();
    const footAt = ({ x, y }: Point) => ({
      x: clamp(tip.x + x * em, width / 2, projection.size.width - insets.right - width / 2),
      y: tip.y - y * em,
    });
    const machines = [...fighters]
      .filter(({ unit }) => unit.look.kind === 'machine' && !unit.wreck)
      .map(boxOf);
    const isClear = (place: Point) => {
      const { x, y } = footAt(place);
      if (y - height < clearTop(em)) return false;
      return !machines.some(
        (box) => Math.abs(box.x - x) < width / 2 + box.reach && box.top < y && box.bottom > y - height,
      );
    };
    if (!isClear(this.#place)) this.#place = PLACES.find(isClear) ?? this.#place;
    canvas.sign(words, footAt(this.#place), tip, size);
  }
}

/** From the bar over a machine to its feet. */
function boxOf(machine: Fighter) {
  const { x, y, pip } = anchorOver(machine);
  const { pose } = machine;
  return { x, reach: pip * 1.5, top: y - pip * 1.3, bottom: anchorAt(pose.x, pose.y, pose.z).y };
}
