/** What goes off in one place, and the few ways in which something passes from one place to another. */
import { Vector3 } from 'three';
import { arch, easeOut, scatter } from '../motion.ts';
import { COLOURS } from '../paint/palette.ts';
import type { Recipe } from './EffectPool.ts';
import { along, countOf, flung } from './particles.ts';

const spot = new Vector3();
const other = new Vector3();

/** How much is left of a beam or a glare that may not flash. */
const FAINT = 0.3;

export const flare: Recipe = {
  seconds: 0.16,
  flash: { at: 'from', radius: 0.2 },
  paint(brush, { from, colour, size, seed, mayFlash }, t) {
    if (mayFlash) brush.flash(from, 0.2 * size * (1 - t * 0.5), colour, 1 - t * t, seed);
  },
};

export const sparks: Recipe = {
  seconds: 0.2,
  flash: { at: 'to', radius: 0.17 },
  paint(brush, effect, t) {
    const { to, seed, colour, size } = effect;
    if (effect.mayFlash) brush.flash(to, 0.17 * size * (1 - t), colour, 1, seed);
    for (let index = 0; index < countOf(effect, 4); index++) {
      flung(to, seed, index, easeOut(t) * 0.42 * size, t * 0.4, spot);
      brush.streak(other.lerpVectors(to, spot, 0.6), spot, 0.022, colour, 1 - t * t);
    }
  },
};

export const dust: Recipe = {
  seconds: 0.45,
  paint(brush, effect, t) {
    for (let index = 0; index < countOf(effect, 10); index++) {
      flung(effect.from, effect.seed, index, effect.size * (0.6 + easeOut(t) * 0.7), 0.08 + t * 0.2, spot);
      brush.chip(spot, 0.12 * (1 - t), COLOURS.dust, index + t * 2);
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
      const edge = (0.06 + scatter(seed, index + 9) * 0.06) * Math.min(1, (1 - t) * 4) * Math.sqrt(size);
      brush.chip(spot, edge, index % 3 === 0 ? COLOURS.smoke : colour, index + t * 9);
    }
  },
};

/** The splash of an ordinary shell: how far it reached, and a little dirt. */
export const splash: Recipe = {
  seconds: 0.35,
  paint(brush, effect, t) {
    const { from, seed, size, colour } = effect;
    brush.stamp('ring', from, size * easeOut(t), colour, 0.45 * (1 - t) ** 2);
    for (let index = 0; index < countOf(effect, 5); index++) {
      flung(from, seed, index, easeOut(t) * size * 0.55, 0.1 + arch(t * 0.8) * 0.45, spot);
      brush.chip(spot, 0.11 * (1 - t), index % 2 ? COLOURS.dust : colour, index + t * 3, true);
    }
  },
};

/** What rises from something that has just come apart. */
export const smoke: Recipe = {
  seconds: 0.6,
  paint(brush, effect, t) {
    const { from, seed, size } = effect;
    for (let index = 0; index < countOf(effect, 4); index++) {
      flung(from, seed, index, easeOut(t) * 0.25 * size, t * 0.7 * size, spot);
      brush.chip(
        spot,
        0.14 * size * arch(0.2 + t * 0.8),
        t < 0.45 ? effect.colour : COLOURS.dust,
        index + t,
        true,
      );
    }
  },
};

const FLASH_SHARE = 0.4;

export const explosion: Recipe = {
  seconds: 0.55,
  flash: { at: 'from', radius: 0.85 },
  paint(brush, effect, t) {
    const { from, seed, size, colour } = effect;
    const swell = easeOut(t);
    brush.stamp('ring', from, size * swell, colour, 0.8 * (1 - t) ** 2);
    if (effect.mayFlash && t < FLASH_SHARE) {
      spot.copy(from).y += 0.25 * Math.min(size, 1);
      const radius = Math.min(size, 1.1) * (0.13 + 0.17 * arch(0.25 + (t / FLASH_SHARE) * 0.75));
      brush.flash(spot, radius, colour, Math.min(1, (FLASH_SHARE - t) * 8), seed);
    }
    // Sparks, since solid flames would hide whoever stands in them.
    const reach = Math.min(size, 1.2);
    for (let index = 0; index < countOf(effect, 4 + size * 3); index++) {
      flung(from, seed, index, (0.2 + swell * 0.7) * reach, 0.2 + swell * 0.8 - t * t * 0.3, spot);
      brush.streak(other.lerpVectors(from, spot, 0.72 + t * 0.24), spot, 0.035, colour, (1 - t) ** 2);
    }
    spot.copy(from).y += 0.3 + swell * 0.2;
    brush.glow(spot, (0.2 + swell * 0.3) * reach, colour, 0.45 * (1 - t) ** 2, 0);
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
  flash: { at: 'from', radius: 1.1 },
  paint(brush, effect, t) {
    const { from, size, colour } = effect;
    const radius = size * easeOut(t);
    if (effect.mayFlash) brush.stamp('disc', from, radius * 1.1, colour, 0.25 * (1 - t));
    brush.stamp('ring', from, radius, colour, (effect.mayFlash ? 1 : 0.6) * (1 - t * t));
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
  flash: { at: 'from', radius: 0.3 },
  paint(brush, { from, colour, size, mayFlash }, t) {
    spot.copy(from).y += 0.6 + (0.5 + easeOut(t) * 1.3) * size;
    // It starts over the body, which it would otherwise blur.
    other.copy(from).y += 0.9 + t * t * size;
    brush.streak(other, spot, 0.26 * size * (1 - t * 0.7), colour, (mayFlash ? 0.6 : FAINT) * (1 - t), 0.7);
    brush.stamp('ring', from, (0.35 + easeOut(t) * 0.35) * size, colour, 1 - t);
  },
};

/** Something gained: a merge, salvage, a teammate's reserve. */
export const fanfare: Recipe = {
  seconds: 0.9,
  flash: { at: 'from', radius: 1.1 },
  paint(brush, effect, t) {
    nova.paint(brush, effect, Math.min(1, t * 1.5));
    pillar.paint(brush, effect, t);
    for (let index = 0; index < countOf(effect, 18); index++) {
      flung(effect.from, effect.seed, index, easeOut(t) * 1.1 * effect.size, 0.3 + arch(t * 0.8) * 1.5, spot);
      brush.chip(spot, 0.11 * (1 - t * t), index % 2 ? effect.colour : COLOURS.white, index + t * 8, true);
    }
  },
};

export const beam: Recipe = {
  seconds: 0.26,
  flash: { at: 'from', radius: 0.06 },
  paint(brush, { from, to, colour, size, mayFlash }, t) {
    // It draws in toward its target, so that it does not lie across the whole fight.
    brush.streak(
      spot.lerpVectors(from, to, t * t * 0.8),
      to,
      0.05 * size * (1 - t * 0.75),
      colour,
      (mayFlash ? 1 : FAINT) * (1 - t * t),
    );
  },
};

const BOLT_JOINTS = 6;

export const lightning: Recipe = {
  seconds: 0.24,
  flash: { at: 'from', radius: 0.06 },
  paint(brush, effect, t) {
    other.copy(effect.from);
    for (let joint = 1; joint <= BOLT_JOINTS; joint++) {
      const stray = joint < BOLT_JOINTS ? 0.16 : 0;
      along(effect, joint / BOLT_JOINTS, spot);
      flung(spot, effect.seed, joint, stray, stray * (joint % 2 ? 1 : -1), spot);
      brush.streak(
        other,
        spot,
        0.042 * effect.size,
        effect.colour,
        (effect.mayFlash ? 1 : FAINT) * (1 - t * t),
      );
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
