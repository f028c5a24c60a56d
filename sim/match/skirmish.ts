/** The Skirmish as a room's mode. */
import { frameOf } from '../battle/view/buildFrame.ts';
import { decideOrder } from '../bots/orders.ts';
import { paceOf } from '../expedition/advance.ts';
import type { Command } from '../api/commands.ts';
import { summaryOfSkirmish } from './summary.ts';
import { applyToSkirmish } from '../skirmish/inputs.ts';
import { advanceSkirmish, createSkirmish, type Skirmish } from '../skirmish/match.ts';
import { skirmishCardOf, skirmishViewOf } from '../skirmish/view.ts';
import type { Match, Mode } from './match.ts';
import { restored } from './restored.ts';
import { validSkirmish } from './schema/validate.ts';

export const skirmishMode: Mode = {
  start: (ruleset, setup) => asMatch(createSkirmish(ruleset, setup)),
  restore: (ruleset, state) => asMatch(validSkirmish(ruleset, state)),
  restoreUnchecked: (ruleset, state) => asMatch(restored(ruleset, state as Skirmish)),
};

function asMatch(state: Skirmish): Match {
  return {
    ruleset: state.ruleset,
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
  return (
    state.battle && decideOrder(state.ruleset, skirmishViewOf(state, seat), frameOf(state.battle, 0, []))
  );
}
