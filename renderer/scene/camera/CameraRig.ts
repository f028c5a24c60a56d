import { MathUtils, OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { clamp } from '../../../sim/measures.ts';
import { useDirector } from '../../director/store.ts';
import { isAimingAtBoard, useInteraction } from '../../store/interaction.ts';
import { useSettings } from '../../store/settings.ts';
import { approach } from '../motion.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { departureBetween, FLIGHT_SECONDS } from '../world/siteSpots.ts';
import { flyOverCamera } from '../world/flyOver.ts';
import { boundsAround, boundsOf, boundsOfSites, isShownInHalves } from './bounds.ts';
import {
  FAR,
  frame,
  ISOMETRIC,
  isPhoneSized,
  NEAR,
  type CameraView,
  type Orbit,
  type Size,
  type WideView,
} from './framing.ts';
import { projection } from './projection.ts';
import { AT_REST, automaticOrbit, ORBIT_KEYS, useOrbit } from './orbit.ts';
import { turnOf } from './turn.ts';

const FLY_OVER_FOV = 45;
/** The title's plateau keeps to what the menu leaves of the window's width, and needs this shape. */
const MENU_SHARE = 0.35;
const FLY_OVER_ASPECT = 1.1;
const REFRAME_RATE = 6;
const DIRECTED_RATE = 1.5;
const ORBIT_RATE = 18;
/** The climb to the view over the world, which ends after the plateau has sunk. */
const CLIMB_SECONDS = 2.4;
const FIRST_STEP = 1 / 60;

/** A long move between two acts. It takes a set time, and starts and ends gently. */
interface Flight {
  from: CameraView;
  seconds: number;
  flown: number;
}

/** What moves the camera in a battle while neither the player nor the director does. */
export interface AutomaticCamera {
  readonly orbit: Orbit;
  readonly isMoving: boolean;
  follow(board: ShownBoard, wide: WideView, seconds: number): void;
  /** While something else has the camera. */
  stop(): void;
}

/** Moves the camera toward the view that the board, the HUD and the player ask for. */
export class CameraRig {
  readonly #perspective = new PerspectiveCamera(FLY_OVER_FOV, 1, NEAR, FAR);
  readonly #isometric = new OrthographicCamera(-1, 1, 1, -1, NEAR, FAR);
  readonly #lookAt = new Vector3();
  #view: CameraView | null = null;
  #board: ShownBoard | null = null;
  #flight: Flight | null = null;
  /** False once the camera has arrived. */
  isMoving = false;
  /** It is fetched once there is a board, since the title has no use for it. */
  battleCamera: AutomaticCamera | null = null;

  flyOver(size: Size, seconds: number): void {
    const camera = this.#perspective;
    flyOverCamera(seconds, camera.position, this.#lookAt);
    camera.lookAt(this.#lookAt);
    const { width, height } = size;
    camera.zoom = clamp((width * (1 - MENU_SHARE)) / height / FLY_OVER_ASPECT, 0.6, 1);
    camera.setViewOffset(width, height, (-width * MENU_SHARE) / 2, 0, width, height);
    Object.assign(projection, { camera, size });
    this.#view = this.#board = this.#flight = null;
    this.battleCamera?.stop();
    this.isMoving = false;
  }

  /** With `elapsed` infinite, it cuts to the view. */
  follow(board: ShownBoard, size: Size, elapsed: number, tremor: number): void {
    const { insets, gesture, selected } = useInteraction.getState();
    // The ground must not slide under a pointer that is aiming or dragging.
    const isHandBusy = gesture.kind !== 'none';
    const { camera: kind, quality, closeUps } = useSettings.getState();
    const isIsometric = kind === 'isometric';
    const { orbit: ownOrbit, showsOtherHalf } = useOrbit.getState();
    const isPlacing = !board.view.battle && (selected?.kind === 'piece' || isAimingAtBoard(gesture));
    const half = showsOtherHalf ? 'other' : 'own';
    const { isFollowed, framing } = useDirector.getState();
    const directed = isFollowed && board.battle && framing && boundsAround(framing);
    const isHalved = isShownInHalves(board, size, insets);
    const bounds = board.nextSites
      ? boundsOfSites(board, board.nextSites.length)
      : directed || boundsOf(board, isHalved ? half : null, isPlacing && isPhoneSized(size));
    const turn = turnOf(board, size);
    // Low draws over a snapshot for as long as the camera rests.
    const mayCloseIn = closeUps && quality !== 'low' && elapsed !== Infinity;
    if (mayCloseIn && ownOrbit === AT_REST && !isFollowed && !isHalved)
      this.battleCamera?.follow(board, { bounds, insets, size, turn, isIsometric }, elapsed);
    else this.battleCamera?.stop();
    Object.assign(automaticOrbit, this.battleCamera?.orbit);
    const chosen = ownOrbit === AT_REST ? automaticOrbit : ownOrbit;
    // The sites lie in a row, which is seen from the front.
    const orbit = board.nextSites
      ? { ...AT_REST, yaw: isIsometric ? -ISOMETRIC.yaw : 0 }
      : { ...chosen, yaw: chosen.yaw + turn };
    const reframing = elapsed * (directed ? DIRECTED_RATE : REFRAME_RATE);
    // A glide would start from insets that were measured in the old window.
    if (size.width !== projection.size.width || size.height !== projection.size.height)
      this.#view = this.#flight = null;
    this.#startFlight(board);
    const view = (this.#view ??= { bounds, insets: { ...insets }, orbit: { ...orbit } });

    this.isMoving = this.battleCamera?.isMoving ?? false;
    if (this.#flight) {
      this.#fly(this.#flight, view, { bounds, orbit }, elapsed);
    } else {
      if (!(directed && isHandBusy)) {
        this.#ease(view.bounds.min, bounds.min, ['x', 'z'], reframing, 0.005);
        this.#ease(view.bounds.max, bounds.max, ['x', 'y', 'z'], reframing, 0.005);
      }
      this.#ease(view.orbit, orbit, ORBIT_KEYS, elapsed * ORBIT_RATE, 0.001);
    }
    this.#ease(view.insets, insets, ['top', 'right', 'bottom', 'left'], elapsed * REFRAME_RATE, 0.3);

    const camera = isIsometric ? this.#isometric : this.#perspective;
    const panZ = view.orbit.panZ + (isHandBusy ? 0 : tremor);
    frame(camera, size, { ...view, orbit: { ...view.orbit, panZ } });
    Object.assign(projection, { camera, size });
  }

  /** One begins when the sites are shown, and one when the board has moved to one of them. */
  #startFlight(board: ShownBoard): void {
    const [before, view] = [this.#board, this.#view];
    this.#board = board;
    if (!before || !view || Boolean(before.nextSites) === Boolean(board.nextSites)) return;
    const departure = departureBetween(before, board);
    if (departure) view.bounds.translate(departure.shift);
    const from = { ...view, bounds: view.bounds.clone(), orbit: { ...view.orbit } };
    this.#flight = { from, seconds: board.nextSites ? CLIMB_SECONDS : FLIGHT_SECONDS, flown: 0 };
  }

  #fly(flight: Flight, view: CameraView, goal: Omit<CameraView, 'insets'>, elapsed: number): void {
    // The frame that built the new land may have been a long one.
    flight.flown += flight.flown === 0 && elapsed !== Infinity ? Math.min(elapsed, FIRST_STEP) : elapsed;
    const { from, flown, seconds } = flight;
    const way = MathUtils.smootherstep(flown, 0, seconds);
    view.bounds.min.lerpVectors(from.bounds.min, goal.bounds.min, way);
    view.bounds.max.lerpVectors(from.bounds.max, goal.bounds.max, way);
    for (const key of ORBIT_KEYS) view.orbit[key] = MathUtils.lerp(from.orbit[key], goal.orbit[key], way);
    if (flown >= seconds) this.#flight = null;
    this.isMoving = true;
  }

  #ease<Key extends string>(
    values: Record<NoInfer<Key>, number>,
    goals: Record<NoInfer<Key>, number>,
    keys: readonly Key[],
    effort: number,
    nearEnough: number,
  ): void {
    for (const key of keys) {
      values[key] = approach(values[key], goals[key], effort, nearEnough);
      this.isMoving ||= values[key] !== goals[key];
    }
  }
}
