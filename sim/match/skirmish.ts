/** The Skirmish as a room's mode. */
import { frameOf } from '../battle/frames.ts';
import { decideOrder } from '../bots/orders.ts';
import { paceOf } from '../expedition/advance.ts';
import type { Command } from '../protocol/commands.ts';
import { summaryOfSkirmish } from '../replay/summary.ts';
import { applyToSkirmish } from '../skirmish/inputs.ts';
import { advanceSkirmish, createSkirmish, type Skirmish } from '../skirmish/match.ts';
import { skirmishCardOf, skirmishViewOf } from '../skirmish/view.ts';
import type { Match, Mode } from './match.ts';

export const skirmishMode: Mode = {
  start: (setup) => asMatch(createSkirmish(setup)),
  // Its save's version and hash vouch for it.
  restore: (state) => asMatch(state as Skirmish),
};

function asMatch(state: Skirmish): Match {
  return {
    state,
    seed: state.seed,
    get revision() {
      return state.revision;
    },
    get progress() {
      const { bout, phase } = state;
      return { round: bout, rounds: bout, chapter: `${bout} ${phase}`, isOver: phase === 'results' };
    },
    get battle() {
      return state.battle && { id: state.bout, state: state.battle };
    },
    get pace() {
      return paceOf(state);
    },
    apply: (input) => applyToSkirmish(state, input),
    advance: () => advanceSkirmish(state),
    view: (seat) => skirmishViewOf(state, seat),
    viewer: () => (seat) => skirmishViewOf(state, seat),
    fieldOf: () => 0,
    card: (subject, _field, seat) => skirmishCardOf(state, subject, seat ?? null),
    summary: () => summaryOfSkirmish(state),
    createBot: (seat) => () => think(state, seat),
  };
}

/** It only gives orders: the match itself fields the computer's army, and its clock moves an absent player on. */
function* think(state: Skirmish, seat: number): Generator<void, Command | null> {
  yield;
  return state.battle && decideOrder(skirmishViewOf(state, seat), frameOf(state.battle, 0, []));
}
