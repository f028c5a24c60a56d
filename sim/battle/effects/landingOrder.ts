import type { Action } from '../../../content/schema/effects.ts';

/** Protection lands before harm, and harm before anything moves or appears. */
const LANDING_ORDER = {
  cleanse: 0,
  modify: 1,
  status: 2,
  shield: 3,
  repair: 4,
  drain: 5,
  charge: 6,
  damage: 7,
  buildUp: 8,
  exit: 9,
  push: 10,
  pull: 11,
  leap: 12,
  jump: 13,
  redeploy: 14,
  summon: 15,
  capture: 16,
  volley: 17,
  strike: 18,
  glyph: 19,
  trap: 20,
  channel: 21,
  supply: 22,
  commandPoints: 23,
  credits: 24,
  layers: 25,
  plot: 26,
} satisfies Record<Action['act'], number>;

const RANKS = new Map(Object.entries(LANDING_ORDER));

/** Within a kind of action, what friends do lands before what foes do. That order is the same for both sides. */
export function landingRank({ act }: Action, isHostile: boolean): number {
  return (RANKS.get(act) ?? 0) * 2 + Number(isHostile);
}
