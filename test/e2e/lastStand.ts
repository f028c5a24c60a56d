import { reviewLastStand } from '../../sim/expedition/lastStand.ts';
import { prepOf } from './seeds.ts';

/** The host's options for a prep in the second act with an elite to lure, and so little life that bargains are offered. */
export function prepInLastStand() {
  const { run } = prepOf(6);
  Object.assign(run.seats[0], {
    life: 3,
    luresUsed: 0,
    lured: false,
    bargain: null,
    rewards: [],
    earthworks: [],
  });
  run.hadLastStand = false;
  reviewLastStand(run);
  return { run };
}
