/** The player's hand on the camera, within limits that keep the board on screen and the right way up. */
import { create } from 'zustand';
import { clamp } from '../../../sim/measures.ts';
import { followDirector } from '../../director/store.ts';
import type { Orbit } from './framing.ts';
import { readOnly } from '../../store/readOnly.ts';

export const AT_REST: Orbit = { yaw: 0, pitch: 0, zoom: 1, panX: 0, panZ: 0 };
export const ORBIT_KEYS = ['yaw', 'pitch', 'zoom', 'panX', 'panZ'] as const;
/** Where the battle camera is, which is where the player's hand takes over. */
export const automaticOrbit = { ...AT_REST };

const MOST_YAW = 0.7;
const PITCH = { least: -0.3, most: 0.45 };
const ZOOM = { least: 0.75, most: 2.6 };
const MOST_PAN = { x: 10, z: 5 };

const store = create<{ orbit: Orbit; showsOtherHalf: boolean; resets: number }>(() => ({
  orbit: AT_REST,
  showsOtherHalf: false,
  resets: 0,
}));

export const useOrbit = readOnly(store);

/** `zoom` multiplies, and the others add. */
export function nudgeCamera({ yaw = 0, pitch = 0, zoom = 1, panX = 0, panZ = 0 }: Partial<Orbit>): void {
  followDirector(false);
  const own = store.getState().orbit;
  const orbit = own === AT_REST ? automaticOrbit : own;
  store.setState({
    orbit: {
      yaw: clamp(orbit.yaw + yaw, -MOST_YAW, MOST_YAW),
      pitch: clamp(orbit.pitch + pitch, PITCH.least, PITCH.most),
      zoom: clamp(orbit.zoom * zoom, ZOOM.least, ZOOM.most),
      panX: clamp(orbit.panX + panX, -MOST_PAN.x, MOST_PAN.x),
      panZ: clamp(orbit.panZ + panZ, -MOST_PAN.z, MOST_PAN.z),
    },
  });
}

/** For a new field. Unlike the player's own reset, it leaves the director in charge. */
export function restOrbit(): void {
  store.setState({ orbit: AT_REST, showsOtherHalf: false });
}

export function resetCamera(): void {
  followDirector(false);
  restOrbit();
  store.setState(({ resets }) => ({ resets: resets + 1 }));
}

/** For a field that is shown a half at a time. */
export function showHalf(isOtherHalf: boolean): void {
  store.setState({ orbit: AT_REST, showsOtherHalf: isOtherHalf });
}
