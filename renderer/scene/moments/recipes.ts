/** The effects that are kept for big moments. */
import { Vector3 } from 'three';
import type { Recipe } from '../effects/EffectPool.ts';
import { countOf, flung } from '../effects/particles.ts';
import { BEATS } from '../actors/routines.ts';
import { arch, easeOut, scatter, TURN } from '../motion.ts';
import { COLOURS } from '../paint/palette.ts';

const spot = new Vector3();
const other = new Vector3();

/** A ring and sparks that close in on a place, before something happens there. */
export const gathering: Recipe = {
  seconds: BEATS.merge,
  paint(brush, effect, t) {
    const { from, seed, size, colour } = effect;
    const left = 1 - t * t;
    brush.stamp('ring', from, size * (0.3 + left * 0.7), colour, t);
    for (let index = 0; index < countOf(effect, 10); index++) {
      flung(from, seed, index, size * left, 0.4 + size * left * 0.7, spot);
      flung(from, seed, index, size * (left + 0.2), 0.4 + size * (left + 0.2) * 0.7, other);
      brush.streak(other, spot, 0.035, colour, t);
    }
  },
};

/** Where something heavy is about to land. */
export const looming: Recipe = {
  seconds: BEATS.entrance,
  paint(brush, { from, size, colour }, t) {
    brush.stamp('disc', from, size * t, COLOURS.ink, 0.5 * t);
    brush.stamp('ring', from, size * (1.6 - t * 0.8), colour, t);
  },
};

/** A wall of dust that runs out over the ground, behind two rings. */
export const shockwave: Recipe = {
  seconds: 0.8,
  paint(brush, effect, t) {
    const { from, seed, size, colour } = effect;
    const radius = size * easeOut(t);
    brush.stamp('ring', from, radius, colour, 1 - t * t);
    brush.stamp('ring', from, radius * 0.75, COLOURS.white, 0.7 * (1 - t));
    const count = countOf(effect, 36);
    for (let index = 0; index < count; index++) {
      const [angle, chance] = [(index / count) * TURN, scatter(seed, index)];
      const reach = radius * (0.82 + chance * 0.14);
      spot.set(Math.cos(angle) * reach, 0.08 + arch(t) * chance * 0.5, Math.sin(angle) * reach).add(from);
      brush.chip(
        spot,
        (0.12 + chance * 0.16) * (1 - t),
        index % 4 ? COLOURS.dust : colour,
        index + t * 4,
        true,
      );
    }
  },
};

/** The beacon beats twice, like a heart, and lights the ground round it. */
export const heartbeat: Recipe = {
  seconds: 1.8,
  paint(brush, { from, colour, size }, t) {
    const beat = (t * 2) % 1;
    brush.stamp('ring', from, size * easeOut(beat), colour, 1 - beat);
    brush.stamp('ring', from, size * easeOut(Math.max(0, beat - 0.15)), colour, 0.6 * (1 - beat));
    brush.stamp('disc', from, size * 0.5, colour, 0.5 * arch(t));
  },
};

const CLIMB_SHARE = 0.3;

/** A rocket from `from` that opens at `to`. */
export const firework: Recipe = {
  seconds: 1.4,
  paint(brush, effect, t) {
    const { from, to, seed, size, colour } = effect;
    if (t < CLIMB_SHARE) {
      const way = easeOut(t / CLIMB_SHARE);
      return brush.streak(
        other.lerpVectors(from, to, way * 0.8),
        spot.lerpVectors(from, to, way),
        0.05,
        colour,
      );
    }
    const age = (t - CLIMB_SHARE) / (1 - CLIMB_SHARE);
    const count = countOf(effect, 32);
    for (let index = 0; index < count; index++) {
      spot.setFromSphericalCoords(
        size * easeOut(age),
        Math.acos(1 - (2 * index + 1) / count),
        seed + index * 2.4,
      );
      other
        .copy(spot)
        .multiplyScalar(0.65 + age * 0.3)
        .add(to).y -= age * age * 0.4;
      spot.add(to).y -= age * age * 0.5;
      brush.streak(other, spot, 0.055, colour, 1 - age * age);
    }
  },
};
