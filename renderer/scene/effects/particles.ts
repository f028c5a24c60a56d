/** The arithmetic that the effects share. */
import type { Vector3, Vector3Like } from 'three';
import { arch, scatter, TURN } from '../motion.ts';
import type { Effect } from './EffectPool.ts';

export function countOf({ density }: Effect, full: number): number {
  return Math.ceil(full * density);
}

/** The point `t` of the way along a shot that rises by `height` in the middle. */
export function along({ from, to }: Effect, t: number, out: Vector3, height = 0): Vector3 {
  out.lerpVectors(from, to, t);
  out.y += arch(t) * height;
  return out;
}

/** Where one of many particles is that have gone up to `reach` outward and `rise` upward, each its own way. */
export function flung(
  centre: Vector3Like,
  seed: number,
  index: number,
  reach: number,
  rise: number,
  out: Vector3,
): Vector3 {
  const angle = (index * 0.382 + scatter(seed, 0)) * TURN;
  const distance = reach * (0.45 + 0.55 * scatter(seed, index + 1));
  const height = rise * (0.4 + 0.6 * scatter(seed, index + 41));
  return out.set(
    centre.x + Math.cos(angle) * distance,
    centre.y + height,
    centre.z + Math.sin(angle) * distance,
  );
}
