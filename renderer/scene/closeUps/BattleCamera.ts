import { useInteraction } from '../../store/interaction.ts';
import type { Fighter } from '../actors/fighter.ts';
import type { Fighters } from '../actors/Fighters.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import type { AutomaticCamera } from '../camera/CameraRig.ts';
import type { WideView } from '../camera/framing.ts';
import { AT_REST, ORBIT_KEYS, useOrbit } from '../camera/orbit.ts';
import { approach } from '../motion.ts';
import { closeUpOf, fightOf, holds, WIDE } from './closeUp.ts';

/** In real seconds: between two looks at the fight, that a view lasts before a closer one, and that the whole board stays once it was asked for. */
const SECONDS = { review: 0.25, view: 5, wide: 3 };
/** A view that still holds the fight gives way only to one from another side, this much closer or steeper, or this many tiles aside. */
const WORTH_A_MOVE = { gain: 1.14, pitch: 0.14, tiles: 2 };
const RATES = { glide: 4, quick: 28 };
const NEAR_ENOUGH = 0.002;

/** Moves in on a fight, seldom and slowly, and back to the whole board when the player needs it. */
export class BattleCamera implements AutomaticCamera {
  readonly #fighters: Pick<Fighters, 'all'>;
  readonly orbit = { ...AT_REST };
  /** `orbit` follows this, and this the goal, so that a move starts as gently as it ends. */
  readonly #ahead = { ...AT_REST };
  #goal = WIDE;
  #rate = RATES.glide;
  #untilReview = 0;
  #untilCloser = 0;
  #wasAiming = false;
  #isHeld = false;
  #resets = useOrbit.getState().resets;
  isMoving = false;

  constructor(fighters: Pick<Fighters, 'all'>) {
    this.#fighters = fighters;
  }

  stop(): void {
    Object.assign(this.orbit, AT_REST);
    Object.assign(this.#ahead, AT_REST);
    this.#goal = WIDE;
    this.isMoving = this.#isHeld = false;
  }

  follow(board: ShownBoard, wide: WideView, seconds: number): void {
    const { gesture, hoveredTile } = useInteraction.getState();
    const { resets } = useOrbit.getState();
    const isAiming = gesture.kind !== 'none';
    const wasReset = resets !== this.#resets;
    // An aim that begins on the board keeps the view, so that the ground cannot slide under it.
    if (isAiming !== this.#wasAiming || wasReset)
      this.#isHeld = isAiming && !wasReset && hoveredTile !== null;
    [this.#wasAiming, this.#resets] = [isAiming, resets];
    this.isMoving = false;
    if (this.#isHeld) return;

    const fighters = board.battle ? [...this.#fighters.all()].filter(({ isPresent }) => isPresent) : [];
    if (isAiming || wasReset) [this.#goal, this.#rate, this.#untilCloser] = [WIDE, RATES.quick, SECONDS.wide];
    else if (fighters.length === 0) [this.#goal, this.#untilReview, this.#untilCloser] = [WIDE, 0, 0];
    else {
      if (!board.battle?.paused) this.#untilCloser -= seconds;
      this.#untilReview -= seconds;
      if (this.#untilReview <= 0) this.#review(board, fighters, wide);
    }
    this.#glide(seconds * this.#rate);
  }

  #review({ layout: { beacons } }: ShownBoard, fighters: Fighter[], wide: WideView): void {
    this.#untilReview = SECONDS.review;
    const { selected, hovered } = useInteraction.getState();
    const fight = fightOf(fighters, beacons, selected);
    if (!fight) return;
    const present = this.#goal;
    const isWholeInView = present === WIDE || holds(present.orbit, fight, wide);
    if (isWholeInView && (this.#untilCloser > 0 || hovered)) return;
    const next = closeUpOf(fight, wide, present);
    const aside = Math.hypot(next.orbit.panX - present.orbit.panX, next.orbit.panZ - present.orbit.panZ);
    const isBetter =
      present === WIDE ||
      next.orbit.yaw !== present.orbit.yaw ||
      next.gain > present.gain * WORTH_A_MOVE.gain ||
      next.orbit.pitch > present.orbit.pitch + WORTH_A_MOVE.pitch ||
      aside > WORTH_A_MOVE.tiles;
    if (next !== present && (isBetter || !isWholeInView))
      [this.#goal, this.#rate, this.#untilCloser] = [next, RATES.glide, SECONDS.view];
  }

  #glide(effort: number): void {
    for (const key of ORBIT_KEYS) {
      this.#ahead[key] = approach(this.#ahead[key], this.#goal.orbit[key], effort, NEAR_ENOUGH);
      this.orbit[key] = approach(this.orbit[key], this.#ahead[key], effort, NEAR_ENOUGH / 10);
      this.isMoving ||= this.orbit[key] !== this.#goal.orbit[key];
    }
  }
}
