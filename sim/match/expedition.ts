/** The Expedition as a mode. */
import { frameOf } from '../battle/view/buildFrame.ts';
import { createBot, type Bot } from '../bots/bot.ts';
import { decide } from '../bots/decide.ts';
import { decideOrder } from '../bots/orders.ts';
import { advance, paceOf } from '../expedition/advance.ts';
import { applyCommand } from '../expedition/apply.ts';
import { roundsOf } from '../expedition/calendar.ts';
import { cardOf } from '../expedition/unitCards.ts';
import { createExpedition } from '../expedition/create.ts';
import { closeSeat, isAwaited, setSeatKind } from '../expedition/seats.ts';
import type { Expedition } from '../expedition/state.ts';
import { viewerOf, viewOf } from '../expedition/view.ts';
import type { Command } from '../api/commands.ts';
import type { Input } from '../api/input.ts';
import type { Answer } from '../validation/refusal.ts';
import { summaryOfExpedition } from './summary.ts';
import type { Match, Mode } from './match.ts';
import { restored } from './restored.ts';
import { validExpedition } from './schema/validate.ts';

export const expeditionMode: Mode = {
  start: (ruleset, { options, seats }) => expeditionMatch(createExpedition(ruleset, { ...options, seats })),
  restore: (ruleset, state) => expeditionMatch(validExpedition(ruleset, state)),
  restoreUnchecked: (ruleset, state) => expeditionMatch(restored(ruleset, state as Expedition)),
};

export function expeditionMatch(state: Expedition): Match {
  return {
    ruleset: state.ruleset,
    state,
    seed: state.seed,
    get revision() {
      return state.revision;
    },
    get progress() {
      const { round, phase, battleId, length } = state;
      return {
        round,
        rounds: roundsOf(state.ruleset, length),
        chapter: `${round} ${phase} ${battleId}`,
        isOver: phase === 'results',
      };
    },
    get battle() {
      return state.battle && { id: state.battleId, state: state.battle };
    },
    get pace() {
      return paceOf(state);
    },
    apply: (input) => applyInput(state, input),
    advance: () => advance(state),
    view: (seat) => viewOf(state, seat),
    viewer: () => viewerOf(state),
    // In a joint defence, one who is on no field watches the helpers.
    fieldOf: (seat) => Math.max(0, fieldHeldBy(state, seat)),
    card: (subject, field) => cardOf(state, subject.kind === 'fighter' ? { ...subject, field } : subject),
    summary: () => summaryOfExpedition(state),
    createBot(seat) {
      const bot = createBot('standard', state.seed, seat);
      return () => think(state, bot);
    },
  };
}

/** It is -1 for a seat that is on no field. */
function fieldHeldBy({ fight }: Expedition, seat: number): number {
  return fight?.fields.findIndex(({ seats }) => seats.includes(seat)) ?? -1;
}

function* think(state: Expedition, bot: Bot): Generator<void, Command | null> {
  if (isAwaited(state, bot.seat)) return yield* decide(state.ruleset, bot, viewOf(state, bot.seat));
  const field = fieldHeldBy(state, bot.seat);
  if (!state.battle || field < 0) return null;
  return decideOrder(state.ruleset, viewOf(state, bot.seat), frameOf(state.battle, field, []));
}

function applyInput(state: Expedition, input: Input): Answer {
  if (!state.seats[input.seat]) return { code: 'noSeat' };
  switch (input.type) {
    case 'command': {
      const applied = applyCommand(state, input.seat, input.command);
      return applied.ok ? null : applied.refusal;
    }
    case 'handOver':
      setSeatKind(state, input.seat, input.kind, input.name);
      return null;
    case 'closeSeat':
      return closeSeat(state, input.seat) ? null : { code: 'noSeat' };
  }
}
