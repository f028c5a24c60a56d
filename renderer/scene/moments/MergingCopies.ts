import { MathUtils } from 'three';
import type { Actor } from '../actors/actor.ts';
import type { ModelBatch } from '../actors/ModelBatch.ts';
import { BEATS } from '../actors/routines.ts';
import { arch, progress } from '../motion.ts';
import { skipSignal } from './store.ts';

interface Flight {
  copy: Actor;
  from: { x: number; y: number; z: number; scale: number };
  into: Actor;
  at: number;
  skip: AbortSignal;
}

/** The copies that a merge has used up, as they leap into what they become. They are only drawn, and cannot be picked. */
export class MergingCopies {
  #flights: Flight[] = [];

  add(copy: Actor, into: Actor, at: number): void {
    this.#flights.push({ copy, from: { ...copy.pose }, into, at, skip: skipSignal() });
  }

  draw(models: ModelBatch, now: number): void {
    if (this.#flights.length === 0) return;
    this.#flights = this.#flights.filter(({ at, skip }) => now < at + BEATS.merge && !skip.aborted);
    for (const { copy, from, into, at } of this.#flights) {
      const t = progress(now, at, BEATS.merge);
      const { pose } = copy;
      for (const axis of ['x', 'y', 'z'] as const)
        pose[axis] = MathUtils.lerp(from[axis], into.pose[axis], t * t);
      pose.hop = arch(t) * 0.9 + t * 0.2;
      pose.apart = -t * 0.8;
      pose.scale = from.scale * (1 - t * t * 0.6);
      models.draw(copy.model, pose);
    }
  }
}
