import type { Action } from '../../../content/schema/effects.ts';

/** What only takes aim goes first. Protection lands before harm, and harm before anything moves or appears. */
const LANDING_ORDER = {
  fire: 0,
  borrow: 1,
  recast: 2,
  cleanse: 3,
  modify: 4,
  status: 5,
  shield: 6,
  repair: 7,
  drain: 8,
  charge: 9,
  damage: 10,
  buildUp: 11,
  burst: 12,
  spread: 13,
  exit: 14,
  push: 15,
  pull: 16,
  leap: 17,
  jump: 18,
  redeploy: 19,
  fightOn: 20,
  summon: 21,
  convert: 22,
  capture: 23,
  volley: 24,
  strike: 25,
  glyph: 26,
  trap: 27,
  channel: 28,
  supply: 29,
  commandPoints: 30,
  credits: 31,
  layers: 32,
  plot: 33,
} satisfies Record<Action['act'], number>;

const RANKS = new Map(Object.entries(LANDING_ORDER));

/** Within a kind of action, what friends do lands before what foes do. That order is the same for both sides. */
export function landingRank({ act }: Action, isHostile: boolean): number {
  return (RANKS.get(act) ?? 0) * 2 + Number(isHostile);
}
