import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { clamp } from '../../../sim/measures.ts';
import { useDirector } from '../../director/store.ts';
import { useInteraction } from '../../store/interaction.ts';
import { useSettings } from '../../store/settings.ts';
import { approach } from '../motion.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { flyOverCamera } from '../world/flyOver.ts';
import { boundsAround, boundsOf, isShownInHalves } from './bounds.ts';
import { FAR, frame, NEAR, type CameraView, type Size } from './framing.ts';
import { projection } from './projection.ts';
import { useOrbit } from './orbit.ts';

const FLY_OVER_FOV = 45;
/** The title's plateau keeps to what the menu leaves of the window's width, and needs this shape. */
const MENU_SHARE = 0.35;
const FLY_OVER_ASPECT = 1.1;
const REFRAME_RATE = 6;
const DIRECTED_RATE = 1.5;
const ORBIT_RATE = 18;

/** Moves the camera toward the view that the board, the HUD and the player ask for. */
export class CameraRig {
  readonly #perspective = new PerspectiveCamera(FLY_OVER_FOV, 1, NEAR, FAR);
  readonly #isometric = new OrthographicCamera(-1, 1, 1, -1, NEAR, FAR);
  readonly #lookAt = new Vector3();
  #view: CameraView | null = null;
  /** False once the camera has arrived. */
  isMoving = false;

  flyOver(size: Size, seconds: number): void {
    const camera = this.#perspective;
    flyOverCamera(seconds, camera.position, this.#lookAt);
    camera.lookAt(this.#lookAt);
    const { width, height } = size;
    camera.zoom = clamp((width * (1 - MENU_SHARE)) / height / FLY_OVER_ASPECT, 0.6, 1);
    camera.setViewOffset(width, height, (-width * MENU_SHARE) / 2, 0, width, height);
    Object.assign(projection, { camera, size });
    this.#view = null;
    this.isMoving = false;
  }

  /** With `elapsed` infinite, it cuts to the view. */
  follow(board: ShownBoard, size: Size, elapsed: number, tremor: number): void {
    const { insets, gesture } = useInteraction.getState();
    // The ground must not slide under a pointer that is aiming or dragging.
    const isHandBusy = gesture.kind !== 'none';
    const { orbit, showsOtherHalf } = useOrbit.getState();
    const half = showsOtherHalf ? 'other' : 'own';
    const { isFollowed, framing } = useDirector.getState();
    const directed = isFollowed && board.battle && framing && boundsAround(framing);
    const bounds = directed || boundsOf(board, isShownInHalves(board, size.width, insets) ? half : null);
    const reframing = elapsed * (directed ? DIRECTED_RATE : REFRAME_RATE);
    // A glide would start from insets that were measured in the old window.
    if (size.width !== projection.size.width || size.height !== projection.size.height) this.#view = null;
    const view = (this.#view ??= { bounds, insets: { ...insets }, orbit: { ...orbit } });

    this.isMoving = false;
    if (!(directed && isHandBusy)) {
      this.#ease(view.bounds.min, bounds.min, ['x', 'z'], reframing, 0.005);
      this.#ease(view.bounds.max, bounds.max, ['x', 'y', 'z'], reframing, 0.005);
    }
    this.#ease(view.insets, insets, ['top', 'right', 'bottom', 'left'], elapsed * REFRAME_RATE, 0.3);
    this.#ease(view.orbit, orbit, ['yaw', 'pitch', 'zoom', 'panX', 'panZ'], elapsed * ORBIT_RATE, 0.001);

    const camera = useSettings.getState().camera === 'isometric' ? this.#isometric : this.#perspective;
    const panZ = view.orbit.panZ + (isHandBusy ? 0 : tremor);
    frame(camera, size, { ...view, orbit: { ...view.orbit, panZ } });
    Object.assign(projection, { camera, size });
  }

  #ease<Key extends string>(
    values: Record<NoInfer<Key>, number>,
    goals: Record<NoInfer<Key>, number>,
    keys: Key[],
    effort: number,
    nearEnough: number,
  ): void {
    for (const key of keys) {
      values[key] = approach(values[key], goals[key], effort, nearEnough);
      this.isMoving ||= values[key] !== goals[key];
    }
  }
}
