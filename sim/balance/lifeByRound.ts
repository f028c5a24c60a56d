import { actOf, roundsOf } from '../expedition/calendar.ts';
import { roundsFought } from '../expedition/queries/rounds.ts';
import { startLifeOf, type Expedition } from '../expedition/state.ts';
import { at } from '../lookup.ts';

/** A seat's life after each round that it fought, the hidden core not counted. */
export function lifeByRound({ ruleset, length, seats, sites, history }: Expedition, seat: number) {
  return {
    startLife: startLifeOf(ruleset, at(seats, seat)),
    rounds: roundsFought(history, seat)
      .filter(({ round }) => round <= roundsOf(ruleset, length))
      .map(({ round, life }) => ({ round, map: at(sites, actOf(ruleset, { length, round }) - 1).map, life })),
  };
}
