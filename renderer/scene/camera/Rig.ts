import { OrthographicCamera, PerspectiveCamera, Vector3 } from 'three';
import { clamp } from '../../../sim/measures.ts';
import { useDirector } from '../../director/store.ts';
import { useInteraction } from '../../store/interaction.ts';
import { useSettings } from '../../store/settings.ts';
import { approach } from '../motion.ts';
import type { Stage } from '../stage/stage.ts';
import { flyOverCamera } from '../world/flyOver.ts';
import { boundsAround, boundsOf, isShownInHalves } from './bounds.ts';
import { FAR, frame, NEAR, type Shot, type Size } from './framing.ts';
import { lens } from './lens.ts';
import { useOrbit } from './orbit.ts';

const FLY_OVER_FOV = 45;
/** The title's plateau keeps to what the menu leaves of the window's width, and needs this shape. */
const MENU_SHARE = 0.35;
const FLY_OVER_ASPECT = 1.1;
const REFRAME_RATE = 6;
const DIRECTED_RATE = 1.5;
const ORBIT_RATE = 18;

/** Moves the camera toward the shot that the stage, the HUD and the player ask for. */
export class Rig {
  readonly #perspective = new PerspectiveCamera(FLY_OVER_FOV, 1, NEAR, FAR);
  readonly #isometric = new OrthographicCamera(-1, 1, 1, -1, NEAR, FAR);
  readonly #lookAt = new Vector3();
  #shot: Shot | null = null;
  /** False once the camera has arrived. */
  isMoving = false;

  flyOver(size: Size, seconds: number): void {
    const camera = this.#perspective;
    flyOverCamera(seconds, camera.position, this.#lookAt);
    camera.lookAt(this.#lookAt);
    const { width, height } = size;
    camera.zoom = clamp((width * (1 - MENU_SHARE)) / height / FLY_OVER_ASPECT, 0.6, 1);
    camera.setViewOffset(width, height, (-width * MENU_SHARE) / 2, 0, width, height);
    Object.assign(lens, { camera, size });
    this.#shot = null;
    this.isMoving = false;
  }

  /** With `elapsed` infinite, it cuts to the shot. */
  follow(stage: Stage, size: Size, elapsed: number, tremor: number): void {
    const { insets, gesture } = useInteraction.getState();
    // The ground must not slide under a pointer that is aiming or dragging.
    const isHandBusy = gesture.kind !== 'none';
    const { orbit, showsOtherHalf } = useOrbit.getState();
    const half = showsOtherHalf ? 'other' : 'own';
    const { isFollowed, framing } = useDirector.getState();
    const directed = isFollowed && stage.battle && framing && boundsAround(framing);
    const bounds = directed || boundsOf(stage, isShownInHalves(stage, size.width, insets) ? half : null);
    const reframing = elapsed * (directed ? DIRECTED_RATE : REFRAME_RATE);
    // A glide would start from insets that were measured in the old window.
    if (size.width !== lens.size.width || size.height !== lens.size.height) this.#shot = null;
    const shot = (this.#shot ??= { bounds, insets: { ...insets }, orbit: { ...orbit } });

    this.isMoving = false;
    if (!(directed && isHandBusy)) {
      this.#ease(shot.bounds.min, bounds.min, ['x', 'z'], reframing, 0.005);
      this.#ease(shot.bounds.max, bounds.max, ['x', 'y', 'z'], reframing, 0.005);
    }
    this.#ease(shot.insets, insets, ['top', 'right', 'bottom', 'left'], elapsed * REFRAME_RATE, 0.3);
    this.#ease(shot.orbit, orbit, ['yaw', 'pitch', 'zoom', 'panX', 'panZ'], elapsed * ORBIT_RATE, 0.001);

    const camera = useSettings.getState().camera === 'isometric' ? this.#isometric : this.#perspective;
    const panZ = shot.orbit.panZ + (isHandBusy ? 0 : tremor);
    frame(camera, size, { ...shot, orbit: { ...shot.orbit, panZ } });
    Object.assign(lens, { camera, size });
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
