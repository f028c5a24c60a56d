import type { Tile } from '../../../sim/board/tile.ts';
import { clamp } from '../../../sim/measures.ts';
import type { Point } from '../../kit/notices.ts';
import { useInteraction } from '../../store/interaction.ts';
import { isBossOrWarden } from '../../store/subjects.ts';
import { crownOf } from '../actors/actor.ts';
import type { Fighter } from '../actors/fighter.ts';
import type { Size } from '../camera/framing.ts';
import { pixelsPerTile, project, projection } from '../camera/projection.ts';
import { TURN } from '../motion.ts';
import { anchorAt } from './anchor.ts';
import type { BadgeCanvas, Sign } from './BadgeCanvas.ts';

/** The ring on the ground that the sign points at. In tiles. */
export interface Ring {
  x: number;
  y: number;
  z: number;
  radius: number;
}

/** A way out from the ring, and how many ems of line lie between it and the sign. */
interface Place {
  angle: number;
  line: number;
}

/** Something on the screen, round its middle, and how much it matters that it is seen. */
type Sight = Point & Size & { worth: number };

const ANGLES = 16;
const PLACES: Place[] = [1, 2.5, 4, 6, 8].flatMap((line) =>
  Array.from({ length: ANGLES }, (_, index) => ({ angle: (index / ANGLES) * TURN, line })),
);
/** Of hiding a square em of each. */
const WORTH = { machine: 4, giant: 1.5, beacon: 0.5, other: 1.2 };
/** Of each em of line, of a line that crosses something, by its worth, and of moving at all. */
const COSTS = { line: 0.7, crossing: 0.5, moving: 2.5 };
/** In tiles. */
const BEACON = { reach: 0.9, height: 2.4 };
/** A circle on the ground is this much lower than it is wide. */
const FORESHORTENING = 0.8;

/** The one sign on the board. It stands where it hides least, and stays there until it is asked to look again. */
export class WarningSign {
  #place: Place | null = null;
  #isDue = false;

  /** For a new subject. */
  reset(): void {
    this.#place = null;
  }

  review(): void {
    this.#isDue = true;
  }

  draw(canvas: BadgeCanvas, sign: Sign, ring: Ring, fighters: Iterable<Fighter>, beacons: Tile[]): void {
    const { x, y, em } = anchorAt(ring.x, ring.y, ring.z);
    const radius = ring.radius * pixelsPerTile(ring.x, ring.z);
    const { width, height } = canvas.signSize(sign.words, em);
    const { top, bottom, left, right } = useInteraction.getState().insets;
    const layOut = ({ angle, line }: Place) => {
      const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
      const tip = { x: x + cos * radius, y: y + sin * radius * FORESHORTENING };
      const middle = {
        x: clamp(
          tip.x + cos * (line * em + width / 2),
          left + width / 2,
          projection.size.width - right - width / 2,
        ),
        y: clamp(
          tip.y + sin * (line * em + height / 2),
          top + height,
          projection.size.height - bottom - height * 2,
        ),
      };
      return { tip, middle };
    };

    if (!this.#place || this.#isDue) {
      const sights = [
        { x, y, width: radius * 2, height: radius * 2 * FORESHORTENING, worth: WORTH.other },
        ...beacons.map((tile) => sightOf({ ...tile, y: 0 }, BEACON.height, BEACON.reach, WORTH.beacon)),
        ...[...fighters].filter(({ isPresent }) => isPresent).map(sightOfFighter),
      ];
      const costOf = (place: Place) => {
        const { tip, middle } = layOut(place);
        const root = { x: clamp(tip.x, middle.x - width / 2, middle.x + width / 2), y: middle.y };
        const plate = { ...middle, width: width + em, height: height + em };
        let cost = place.line * COSTS.line + (place === this.#place ? 0 : COSTS.moving);
        for (const sight of sights)
          cost +=
            sight.worth *
            (overlapOf(plate, sight) / em ** 2 + (crossingOf(tip, root, sight) / em) * COSTS.crossing);
        return cost;
      };
      this.#place = PLACES.map((place) => ({ place, cost: costOf(place) })).reduce((best, other) =>
        other.cost < best.cost ? other : best,
      ).place;
      this.#isDue = false;
    }
    const { middle, tip } = layOut(this.#place);
    canvas.sign(sign, middle, tip, em);
  }
}

function sightOfFighter(fighter: Fighter): Sight {
  const { pose, model, unit } = fighter;
  const isGiant = isBossOrWarden(unit.look);
  const isMachine = unit.look.kind === 'machine' && !unit.wreck;
  // A warden's name and bar are over it.
  const top = crownOf(fighter) + (unit.look.role ? 0.9 : 0);
  const reach = isMachine ? 0.5 : model.reach * pose.scale;
  return sightOf(pose, top, reach, WORTH[isMachine ? 'machine' : isGiant ? 'giant' : 'other']);
}

function sightOf({ x, y, z }: Omit<Ring, 'radius'>, top: number, reach: number, worth: number): Sight {
  const [feet, head] = [project(x, y, z), project(x, top, z)];
  const width = reach * 2 * pixelsPerTile(x, z);
  const [upper, lower] = [head.y - width * 0.15, feet.y + width * 0.35];
  return { x: (feet.x + head.x) / 2, y: (upper + lower) / 2, width, height: lower - upper, worth };
}

function overlapOf(a: Point & Size, b: Point & Size): number {
  const shared = (apart: number, first: number, second: number) =>
    clamp((first + second) / 2 - Math.abs(apart), 0, Math.min(first, second));
  return shared(a.x - b.x, a.width, b.width) * shared(a.y - b.y, a.height, b.height);
}

const SHARES = [0.1, 0.3, 0.5, 0.7, 0.9];

/** About how many pixels of a line lie on it. */
function crossingOf(from: Point, to: Point, { x, y, width, height }: Sight): number {
  let inside = 0;
  for (const share of SHARES)
    if (
      Math.abs(from.x + (to.x - from.x) * share - x) * 2 < width &&
      Math.abs(from.y + (to.y - from.y) * share - y) * 2 < height
    )
      inside++;
  return inside && (inside / SHARES.length) * Math.hypot(to.x - from.x, to.y - from.y);
}
