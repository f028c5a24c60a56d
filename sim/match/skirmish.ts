/** The Skirmish as a room's mode. */
import { frameOf } from '../battle/view/buildFrame.ts';
import { decideMove } from '../bots/centre.ts';
import { decideOrder } from '../bots/orders.ts';
import { paceOf } from '../expedition/advance.ts';
import { toTicks } from '../measures.ts';
import { summaryOfSkirmish } from './summary.ts';
import { applyToSkirmish } from '../skirmish/inputs.ts';
import { advanceSkirmish, createSkirmish, type Skirmish } from '../skirmish/match.ts';
import { skirmishCardOf, skirmishViewOf } from '../skirmish/view.ts';
import type { Match, MatchBot, Mode } from './match.ts';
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
    createBot: (seat) => createBot(state, seat),
  };
}

/** A machine that was sent to the centre has this long to get there, before another order is spent on it. */
const SECONDS_BETWEEN_MOVES = 6;

/** It only gives orders: the match itself fields the computer's army, and its clock moves an absent player on. */
function createBot(state: Skirmish, seat: number): MatchBot {
  let moved = { bout: 0, tick: 0 };
  return function* () {
    yield;
    const { ruleset, battle, bout } = state;
    if (!battle?.fields[0]?.forces[seat]?.commandPoints) return null;
    const [view, frame] = [skirmishViewOf(state, seat), frameOf(battle, 0, [])];
    const mayMove = bout !== moved.bout || battle.tick - moved.tick >= toTicks(SECONDS_BETWEEN_MOVES);
    const order =
      decideOrder(ruleset, view, frame) ??
      (mayMove && state.orders ? decideMove(ruleset, view, frame) : null);
    if (order?.type === 'orderMove') moved = { bout, tick: battle.tick };
    return order;
  };
}
