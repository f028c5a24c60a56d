/** How each weapon's voice looks. */
import { Vector3 } from 'three';
import type { Voice } from '../../../content/schema/parts.ts';
import { arch, easeOut } from '../motion.ts';
import { COLOURS, ELEMENT_COLOURS } from '../paint/palette.ts';
import type { Recipe } from './EffectPool.ts';
import { beam, lightning, orb } from './impactEffects.ts';
import { along, countOf, flung } from './particles.ts';

const head = new Vector3();
const tail = new Vector3();

const slash: Recipe = {
  seconds: 0.2,
  paint(brush, { to, seed, colour }, t) {
    const lean = seed % 2 ? 0.3 : -0.3;
    const at = (way: number, out: Vector3) =>
      out.set(to.x + lean * (way * 2 - 1), to.y + 0.35 - way * 0.6, to.z);
    brush.streak(at(t * t, tail), at(easeOut(t), head), 0.055, colour, 1 - t * t);
  },
};

const smash: Recipe = {
  seconds: 0.3,
  paint(brush, { to, colour, seed }, t) {
    brush.flash(to, 0.32 * (1 - t), colour, 1, seed);
    brush.stamp('ring', head.copy(to).setY(0), 0.2 + easeOut(t) * 0.4, colour, 1 - t);
  },
};

const jaws: Recipe = {
  seconds: 0.2,
  paint(brush, { to, colour }, t) {
    for (let fang = 0; fang < 4; fang++) {
      const [side, way] = [fang % 2 ? 0.09 : -0.09, fang < 2 ? 1 : -1];
      head.set(to.x + side, to.y + way * 0.3 * (1 - easeOut(t)), to.z);
      brush.streak(tail.copy(head).setY(head.y + way * 0.16), head, 0.04, colour, 1 - t * t);
    }
  },
};

const tracer: Recipe = {
  seconds: 0.11,
  paint(brush, effect, t) {
    along(effect, Math.max(0, t - 0.35), tail);
    brush.streak(tail, along(effect, t, head), 0.05 * effect.size, effect.colour);
  },
};

/** Something solid, with smoke behind it. `rise` is the height of its arc for each tile that it flies. */
function thrown(seconds: number, rise: number): Recipe {
  return {
    seconds,
    paint(brush, effect, t) {
      const height = effect.from.distanceTo(effect.to) * rise;
      brush.chip(along(effect, t, head, height), 0.12, COLOURS.slate, t * 9);
      brush.streak(along(effect, Math.max(0, t - 0.09), tail, height), head, 0.06, effect.colour, 0.85);
      for (let puff = 2; puff < countOf(effect, 7) && puff * 0.07 < t; puff++) {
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
      brush.streak(tail, head, 0.06 + way * 0.17, effect.colour, 0.85 - t * t * 0.5, 0.7 - way * 0.55);
      tail.copy(head);
    }
  },
};

const glob: Recipe = {
  seconds: 0.28,
  paint(brush, effect, t) {
    for (let drop = 0; drop < 3; drop++) {
      along(effect, Math.max(0, t - drop * 0.1), head, 0.5);
      brush.chip(head, 0.15 - drop * 0.04, effect.colour, t * 6 + drop, true);
    }
  },
};

const tether: Recipe = {
  seconds: 0.5,
  paint(brush, effect, t) {
    brush.streak(effect.from, effect.to, 0.055, effect.colour, arch(t), 0.6);
    for (let bead = 0; bead < 3; bead++) {
      brush.glow(along(effect, (t + bead / 3) % 1, head), 0.08, effect.colour, arch(t));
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
  colour: number;
  size: number;
  /** Seconds until it is seen to land. */
  flight: number;
  /** Its wielder lunges, and has no muzzle. */
  isBlow: boolean;
}

function blow(recipe: Recipe, colour: number): ShotLook {
  return { recipe, colour, size: 1, flight: 0.06, isBlow: true };
}

function missile(recipe: Recipe, colour: number, size = 1): ShotLook {
  return { recipe, colour, size, flight: recipe.seconds, isBlow: false };
}

function ray(recipe: Recipe, colour: number, size = 1, flight = 0): ShotLook {
  return { recipe, colour, size, flight, isBlow: false };
}

export const SHOTS: Record<Voice, ShotLook> = {
  blade: blow(slash, COLOURS.shield),
  maul: blow(smash, COLOURS.spark),
  bite: blow(jaws, COLOURS.red),
  bullet: missile(tracer, COLOURS.spark),
  cannon: missile({ ...tracer, seconds: 0.15 }, COLOURS.fire, 1.8),
  rail: ray(beam, COLOURS.blue, 1.3),
  shell: missile(thrown(0.34, 0.3), COLOURS.fire),
  missile: missile(thrown(0.26, 0.12), COLOURS.spark),
  bomb: missile(thrown(0.3, 0.05), COLOURS.red),
  laser: ray(beam, 0xff3d7f, 0.8),
  arc: ray(lightning, ELEMENT_COLOURS.shock),
  flame: ray(spray, COLOURS.fire, 1, 0.18),
  frost: ray(spray, 0x5cc8ff, 1, 0.18),
  acid: missile(glob, ELEMENT_COLOURS.corrosion),
  void: missile(orb, 0x8a3dff),
  repair: ray(tether, COLOURS.mint),
  recharge: ray(tether, COLOURS.charge),
};
