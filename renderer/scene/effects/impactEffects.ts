/** What goes off in one place, and the few ways in which something passes from one place to another. */
import { Vector3 } from 'three';
import { arch, easeOut, scatter } from '../motion.ts';
import { COLOURS } from '../paint/palette.ts';
import type { Recipe } from './EffectPool.ts';
import { along, countOf, flung } from './particles.ts';

const spot = new Vector3();
const other = new Vector3();

export const flare: Recipe = {
  seconds: 0.1,
  paint: (brush, { from, colour, size, seed }, t) =>
    brush.flash(from, 0.19 * size * (1 - t * 0.5), colour, 1 - t * t, seed),
};

export const sparks: Recipe = {
  seconds: 0.2,
  paint(brush, effect, t) {
    const { to, seed, colour, size } = effect;
    brush.flash(to, 0.2 * size * (1 - t), colour, 1, seed);
    for (let index = 0; index < countOf(effect, 4); index++) {
      flung(to, seed, index, easeOut(t) * 0.42 * size, t * 0.4, spot);
      brush.streak(other.lerpVectors(to, spot, 0.6), spot, 0.026, colour, 1 - t * t);
    }
  },
};

export const dust: Recipe = {
  seconds: 0.45,
  paint(brush, effect, t) {
    for (let index = 0; index < countOf(effect, 10); index++) {
      flung(effect.from, effect.seed, index, effect.size * (0.6 + easeOut(t) * 0.7), 0.08 + t * 0.2, spot);
      brush.chip(spot, 0.15 * (1 - t), COLOURS.dust, index + t * 2, true);
    }
  },
};

export const debris: Recipe = {
  seconds: 0.65,
  paint(brush, effect, t) {
    const { from, seed, size, colour } = effect;
    for (let index = 0; index < countOf(effect, 9); index++) {
      flung(from, seed, index, t * 0.95 * size, arch(t) * 0.85 * size, spot);
      spot.y -= t * t * 0.25;
      const edge = (0.07 + scatter(seed, index + 9) * 0.08) * Math.min(1, (1 - t) * 4) * Math.sqrt(size);
      brush.chip(spot, edge, index % 3 === 0 ? COLOURS.smoke : colour, index + t * 9);
    }
  },
};

const FLASH_SHARE = 0.4;

export const explosion: Recipe = {
  seconds: 0.55,
  paint(brush, effect, t) {
    const { from, seed, size, colour } = effect;
    const swell = easeOut(t);
    brush.stamp('disc', from, size * 0.9, COLOURS.ink, 0.3 * (1 - t));
    brush.stamp('ring', from, size * swell, colour, 1 - t);
    if (t < FLASH_SHARE) {
      spot.copy(from).y += 0.25;
      const radius = Math.min(size, 1.1) * (0.22 + 0.38 * arch(0.25 + (t / FLASH_SHARE) * 0.75));
      brush.flash(spot, radius, colour, Math.min(1, (FLASH_SHARE - t) * 8), seed);
    }
    for (let index = 0; index < countOf(effect, 6 + size * 5); index++) {
      flung(from, seed, index, swell * size * 0.75, 0.15 + swell * 0.75, spot);
      const isAlight = t < 0.3 + scatter(seed, index + 9) * 0.35;
      const heat = index % 3 === 0 ? COLOURS.spark : colour;
      brush.chip(
        spot,
        (0.14 + 0.12 * scatter(seed, index + 5)) * arch(0.25 + t * 0.75),
        isAlight ? heat : COLOURS.smoke,
        index + t * 2,
        isAlight,
      );
    }
  },
};

/** What is left where something was destroyed. */
export const scorch: Recipe = {
  seconds: 2.5,
  paint(brush, effect, t) {
    const { from, seed, size, colour } = effect;
    const left = Math.min(1, (1 - t) * 3);
    brush.stamp('disc', from, 0.5 * size, COLOURS.ink, 0.3 * left);
    for (let index = 0; index < countOf(effect, 4); index++) {
      brush.chip(flung(from, seed, index, 0.4 * size, 0.04, spot), 0.1 * left, colour, seed + index);
    }
  },
};

export const nova: Recipe = {
  seconds: 0.5,
  paint(brush, effect, t) {
    const { from, size, colour } = effect;
    const radius = size * easeOut(t);
    brush.stamp('disc', from, radius * 1.1, colour, 0.4 * (1 - t));
    brush.stamp('ring', from, radius, colour, 1 - t * t);
    brush.stamp('ring', from, radius * 0.8, COLOURS.white, 0.7 * (1 - t));
  },
};

/** Rising from a unit that something good, or slow, has touched. */
export const motes: Recipe = {
  seconds: 0.7,
  paint(brush, effect, t) {
    const { from, seed, colour, size } = effect;
    for (let index = 0; index < countOf(effect, 6); index++) {
      flung(from, seed, index, 0.42 * size, 0.25 + t * 0.95, spot);
      other.copy(spot).y += 0.1;
      brush.streak(spot, other, 0.045, colour, arch(t));
    }
  },
};

export const pillar: Recipe = {
  seconds: 0.5,
  paint(brush, { from, colour, size }, t) {
    spot.copy(from).y += (0.5 + easeOut(t) * 1.3) * size;
    other.copy(from).y += 0.2 + t * t * size;
    brush.streak(other, spot, 0.26 * size * (1 - t * 0.7), colour, 0.6 * (1 - t), 0.7);
    brush.stamp('ring', from, (0.35 + easeOut(t) * 0.35) * size, colour, 1 - t);
  },
};

/** A merge. */
export const fanfare: Recipe = {
  seconds: 0.9,
  paint(brush, effect, t) {
    nova.paint(brush, effect, Math.min(1, t * 1.5));
    pillar.paint(brush, effect, t);
    for (let index = 0; index < countOf(effect, 18); index++) {
      flung(effect.from, effect.seed, index, easeOut(t) * 1.1, 0.3 + arch(t * 0.8) * 1.5, spot);
      brush.chip(spot, 0.11 * (1 - t * t), index % 2 ? effect.colour : COLOURS.white, index + t * 8, true);
    }
  },
};

export const beam: Recipe = {
  seconds: 0.26,
  paint(brush, { from, to, colour, size }, t) {
    brush.streak(from, to, 0.065 * size * (1 - t * 0.75), colour, 1 - t * t);
  },
};

const BOLT_JOINTS = 6;

export const lightning: Recipe = {
  seconds: 0.24,
  paint(brush, effect, t) {
    const fork = effect.seed + Math.floor(t * 3);
    other.copy(effect.from);
    for (let joint = 1; joint <= BOLT_JOINTS; joint++) {
      const stray = joint < BOLT_JOINTS ? 0.16 : 0;
      along(effect, joint / BOLT_JOINTS, spot);
      flung(spot, fork, joint, stray, stray * (joint % 2 ? 1 : -1), spot);
      brush.streak(other, spot, 0.055 * effect.size, effect.colour, 1 - t * t);
      other.copy(spot);
    }
  },
};

export const orb: Recipe = {
  seconds: 0.22,
  paint(brush, effect, t) {
    along(effect, t, spot, 0.25);
    brush.streak(
      along(effect, Math.max(0, t - 0.25), other, 0.25),
      spot,
      0.06 * effect.size,
      effect.colour,
      0.6,
      0,
    );
    brush.glow(spot, 0.13 * effect.size, effect.colour);
  },
};
