/** A reserve leaves its own field, and lands on a teammate's. */
import { Vector3 } from 'three';
import { at } from '../../../sim/lookup.ts';
import { RESERVE_FLIGHT } from '../actors/exits.ts';
import type { Fighter } from '../actors/fighter.ts';
import { arch } from '../motion.ts';
import { COLOURS, SEAT_COLOURS } from '../paint/palette.ts';
import type { EffectPool, Recipe } from './EffectPool.ts';
import { dust, fanfare, nova } from './impactEffects.ts';

const sky = new Vector3();

const skyBeam: Recipe = {
  seconds: 0.9,
  paint(brush, { from, colour }, t) {
    sky.copy(from).y += RESERVE_FLIGHT.height;
    brush.streak(from, sky, 0.42 * arch(t), colour, 0.55, 0.7);
    brush.stamp('ring', from, 0.6 + (1 - t) * 0.7, colour, arch(t));
  },
};

export function showLiftOff({ pose: from, unit }: Fighter, effects: EffectPool): void {
  effects.play(skyBeam, { from, colour: COLOURS[at(SEAT_COLOURS, unit.seat)] });
  effects.play(dust, { from, size: 1 });
}

export function showDrop({ pose: from }: Fighter, sender: number, effects: EffectPool): void {
  const colour = COLOURS[at(SEAT_COLOURS, sender)];
  const delay = RESERVE_FLIGHT.seconds;
  effects.play(skyBeam, { from, colour });
  effects.play(nova, { from, colour, size: 2.5, delay });
  effects.play(fanfare, { from, colour, delay });
  effects.play(dust, { from, size: 1.4, delay });
  effects.quake(delay);
}
