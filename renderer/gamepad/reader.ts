/** A gamepad has no events, only a state. This turns one state after another into presses. */
import { PAD_BUTTONS, type PadButton } from '../../sim/settings/padBindings.ts';
import { DIRECTIONS, type Direction } from './spatial.ts';

export type PadPress = { button: PadButton } | { direction: Direction; isRepeat: boolean };

export interface Tilt {
  x: number;
  y: number;
}

type PadSnapshot = Pick<Gamepad, 'axes'> & { buttons: readonly { pressed: boolean }[] };

const D_PAD: Record<Direction, number> = { up: 12, down: 13, left: 14, right: 15 };

/** A stick takes a direction at one tilt and gives it up at a lesser one, so that a trembling thumb presses once. */
const TILT = { takes: 0.6, keeps: 0.4 };
/** How far a stick must lean past the diagonal to change its direction. */
const DIAGONAL_SLACK = 0.2;
/** A worn stick rests a little off centre. */
const DEAD_ZONE = 0.25;

const REPEAT_MS = { first: 380, later: 110 };

export class PadReader {
  /** Null before the first reading: the press that woke the pad is not for the game. */
  #held: boolean[] | null = null;
  #direction: Direction | null = null;
  #repeatAt = Infinity;

  /** Either stick gives the direction if `hasTwoSticks`, and else the left alone. */
  read(pad: PadSnapshot, now: number, hasTwoSticks = false): PadPress[] {
    const [held, heldDirection] = [this.#held, this.#direction];
    const down = pad.buttons.map(({ pressed }) => pressed);
    const direction =
      DIRECTIONS.find((each) => down[D_PAD[each]]) ??
      directionOf(stickOf(pad, 0), heldDirection) ??
      (hasTwoSticks ? directionOf(stickOf(pad, 2), heldDirection) : null);
    [this.#held, this.#direction] = [down, direction];
    if (!held) return [];

    const presses = PAD_BUTTONS.filter((_, index) => down[index] && !held[index]).map((button) => ({
      button,
    }));
    const isRepeat = direction === heldDirection;
    if (!direction || (isRepeat && now < this.#repeatAt)) return presses;
    this.#repeatAt = now + (isRepeat ? REPEAT_MS.later : REPEAT_MS.first);
    return [{ direction, isRepeat }, ...presses];
  }
}

/** Each way from 0 at the edge of the dead zone to 1, and finer near the centre. */
export function rightStickOf(pad: PadSnapshot): Tilt {
  const eased = (tilt: number) =>
    Math.sign(tilt) * (Math.max(0, Math.abs(tilt) - DEAD_ZONE) / (1 - DEAD_ZONE)) ** 2;
  const { x, y } = stickOf(pad, 2);
  return { x: eased(x), y: eased(y) };
}

function stickOf({ axes }: PadSnapshot, firstAxis: number): Tilt {
  return { x: axes[firstAxis] ?? 0, y: axes[firstAxis + 1] ?? 0 };
}

function directionOf({ x, y }: Tilt, held: Direction | null): Direction | null {
  const lean = { up: -y, down: y, left: -x, right: x };
  const most = Math.max(Math.abs(x), Math.abs(y));
  if (held && lean[held] >= Math.max(TILT.keeps, most - DIAGONAL_SLACK)) return held;
  return Math.hypot(x, y) < TILT.takes ? null : (DIRECTIONS.find((each) => lean[each] === most) ?? null);
}
