/** How each weapon's voice looks. */
import { Vector3 } from 'three';
import type { Voice } from '../../../content/schema/parts.ts';
import { arch, easeOut } from '../motion.ts';
import { COLOURS } from '../paint/palette.ts';
import type { Recipe } from './EffectPool.ts';
import { beam, lightning, orb } from './impactEffects.ts';
import { along, countOf, flung } from './particles.ts';
import type { Tone } from './tones.ts';

const head = new Vector3();
const tail = new Vector3();

/** What a shot leaves behind lasts this long, and an arc is drawn in so many lengths. */
const WAKE = { seconds: 0.42, lengths: 7, opacity: 0.75 };

const slash: Recipe = {
  seconds: 0.2,
  paint(brush, { to, seed, colour }, t) {
    const lean = seed % 2 ? 0.3 : -0.3;
    const at = (way: number, out: Vector3) =>
      out.set(to.x + lean * (way * 2 - 1), to.y + 0.35 - way * 0.6, to.z);
    brush.streak(at(t * t, tail), at(easeOut(t), head), 0.04, colour, 1 - t * t);
  },
};

const smash: Recipe = {
  seconds: 0.3,
  flash: { at: 'to', radius: 0.22 },
  paint(brush, { to, colour, seed, size, mayFlash }, t) {
    if (mayFlash) brush.flash(to, 0.22 * size * (1 - t), colour, 1, seed);
    brush.stamp('ring', head.copy(to).setY(0), 0.15 + easeOut(t) * 0.3, colour, 0.6 * (1 - t));
  },
};

const jaws: Recipe = {
  seconds: 0.2,
  paint(brush, { to, colour }, t) {
    for (let fang = 0; fang < 4; fang++) {
      const [side, way] = [fang % 2 ? 0.09 : -0.09, fang < 2 ? 1 : -1];
      head.set(to.x + side, to.y + way * 0.3 * (1 - easeOut(t)), to.z);
      brush.streak(tail.copy(head).setY(head.y + way * 0.16), head, 0.028, colour, 0.8 * (1 - t * t));
    }
  },
};

const tracer: Recipe = {
  seconds: 0.11,
  paint(brush, effect, t) {
    along(effect, Math.max(0, t - 0.35), tail);
    brush.streak(tail, along(effect, t, head), 0.04 * effect.size, effect.colour);
  },
};

/** Something solid, with smoke behind it. `rise` is the height of its arc for each tile that it flies. */
function thrown(seconds: number, rise: number): Recipe {
  return {
    seconds,
    paint(brush, effect, t) {
      const height = effect.from.distanceTo(effect.to) * rise;
      brush.chip(along(effect, t, head, height), 0.1, COLOURS.slate, t * 9);
      brush.streak(
        along(effect, Math.max(0, t - 0.09), tail, height),
        head,
        0.05 * effect.size,
        effect.colour,
        0.85,
      );
      for (let puff = 2; puff < countOf(effect, 5) && puff * 0.07 < t; puff++) {
        brush.glow(
          along(effect, t - puff * 0.07, tail, height),
          0.04 + puff * 0.012,
          COLOURS.text,
          0.6 - puff * 0.07,
          0,
        );
      }
    },
  };
}

const SPRAY_LENGTHS = 6;

/** A gout that widens as it goes, its head first reaching the target and then its tail. */
const spray: Recipe = {
  seconds: 0.38,
  paint(brush, effect, t) {
    const [start, end] = [Math.max(0, t * 2 - 1), Math.min(1, t * 2.2)];
    along(effect, start, tail);
    for (let length = 1; length <= SPRAY_LENGTHS; length++) {
      const way = start + ((end - start) * length) / SPRAY_LENGTHS;
      flung(along(effect, way, head), effect.seed, length, way * 0.08, way * 0.08, head);
      brush.streak(
        tail,
        head,
        (0.04 + way * 0.11) * effect.size,
        effect.colour,
        0.7 - t * t * 0.5,
        0.7 - way * 0.55,
      );
      tail.copy(head);
    }
  },
};

const glob: Recipe = {
  seconds: 0.28,
  paint(brush, effect, t) {
    for (let drop = 0; drop < 3; drop++) {
      along(effect, Math.max(0, t - drop * 0.1), head, 0.5);
      brush.chip(head, (0.12 - drop * 0.03) * effect.size, effect.colour, t * 6 + drop, true);
    }
  },
};

const tether: Recipe = {
  seconds: 0.5,
  paint(brush, effect, t) {
    brush.streak(effect.from, effect.to, 0.03, effect.colour, 0.7 * arch(t), 0.6);
    for (let bead = 0; bead < 3; bead++) {
      brush.glow(along(effect, (t + bead / 3) % 1, head), 0.06, effect.colour, arch(t));
    }
  },
};

/** What a missile leaves in the air: its path, fading from the muzzle on. */
function wakeOf(flight: number, rise: number): Recipe {
  const seconds = flight + WAKE.seconds;
  const lengths = rise > 0 ? WAKE.lengths : 2;
  return {
    seconds,
    paint(brush, effect, t) {
      const flown = Math.min(1, (t * seconds) / flight);
      const faded = Math.max(0, (t * seconds - flight) / WAKE.seconds);
      const height = effect.from.distanceTo(effect.to) * rise;
      const start = faded * 0.7;
      along(effect, start, tail, height);
      for (let length = 1; length <= lengths; length++) {
        const share = length / lengths;
        along(effect, start + (flown - start) * share, head, height);
        brush.streak(
          tail,
          head,
          (0.018 + 0.022 * share) * effect.size,
          effect.colour,
          WAKE.opacity * share * (1 - faded ** 2),
          0.5,
        );
        tail.copy(head);
      }
    },
  };
}

/** What flies off where something was struck. It is thin, and fades in, so that it is no flash. */
export const embers: Recipe = {
  seconds: WAKE.seconds,
  paint(brush, effect, t) {
    const { to, seed, colour, size } = effect;
    for (let index = 0; index < countOf(effect, 6); index++) {
      flung(to, seed, index, (0.2 + easeOut(t) * 0.55) * size, 0.1 + arch(t * 0.7) * 0.45, head);
      tail.lerpVectors(to, head, 0.55 + t * 0.35);
      brush.streak(tail, head, 0.03, index % 2 ? colour : COLOURS.spark, WAKE.opacity * arch(0.1 + t * 0.9));
    }
  },
};

/** A shell that climbs off the screen, to come down where the ground is marked. */
export const launch: Recipe = {
  seconds: 0.35,
  paint(brush, { from, colour }, t) {
    head.copy(from).y += t * 3;
    brush.streak(tail.copy(from).lerp(head, 0.6), head, 0.07, colour, 1 - t * t);
  },
};

interface ShotLook {
  recipe: Recipe;
  tone: Tone;
  size: number;
  /** Seconds until it is seen to land. */
  flight: number;
  /** A blow's wielder lunges, and only a missile leaves a flash at the muzzle. */
  kind: 'blow' | 'missile' | 'ray';
  /** It stays a little after a missile, where the quality allows, so that the eye can follow who hits whom. */
  wake: Recipe | null;
}

function blow(recipe: Recipe, tone: Tone): ShotLook {
  return { recipe, tone, size: 1, flight: 0.06, kind: 'blow', wake: null };
}

function missile(recipe: Recipe, tone: Tone, size = 1, rise = 0): ShotLook {
  return { recipe, tone, size, flight: recipe.seconds, kind: 'missile', wake: wakeOf(recipe.seconds, rise) };
}

function lobbed(seconds: number, rise: number, tone: Tone): ShotLook {
  return missile(thrown(seconds, rise), tone, 1, rise);
}

function ray(recipe: Recipe, tone: Tone, size = 1, flight = 0): ShotLook {
  return { recipe, tone, size, flight, kind: 'ray', wake: null };
}

export const SHOTS: Record<Voice, ShotLook> = {
  blade: blow(slash, 'pale'),
  maul: blow(smash, 'hot'),
  bite: blow(jaws, 'main'),
  bullet: missile(tracer, 'hot'),
  cannon: missile({ ...tracer, seconds: 0.15 }, 'main', 1.8),
  rail: ray(beam, 'main', 1.4),
  shell: lobbed(0.34, 0.3, 'hot'),
  missile: lobbed(0.26, 0.12, 'hot'),
  bomb: lobbed(0.3, 0.05, 'main'),
  laser: ray(beam, 'hot', 0.8),
  arc: ray(lightning, 'hot'),
  flame: ray(spray, 'main', 1, 0.18),
  frost: ray(spray, 'pale', 1, 0.18),
  acid: missile(glob, 'mending'),
  void: missile(orb, 'main'),
  repair: ray(tether, 'mending'),
  recharge: ray(tether, 'hot'),
};
