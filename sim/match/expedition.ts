/** The Expedition as a mode. */
import { frameOf } from '../battle/view/buildFrame.ts';
import { createBot, type Bot } from '../bots/bot.ts';
import { decide } from '../bots/decide.ts';
import { decideInBattle } from '../bots/fight.ts';
import { fieldOrderedBy } from '../expedition/fights/fields.ts';
import { advance, paceOf } from '../expedition/advance.ts';
import { applyCommand } from '../expedition/apply.ts';
import { roundsOf } from '../expedition/calendar.ts';
import { cardOf } from '../expedition/unitCards.ts';
import { createExpedition } from '../expedition/create.ts';
import { closeSeat, isAsked, isAwaited, setSeatKind } from '../expedition/seats.ts';
import type { Expedition } from '../expedition/state.ts';
import { viewerOf, viewOf } from '../expedition/view.ts';
import type { Command } from '../api/commands.ts';
import type { Input } from '../api/input.ts';
import type { Answer } from '../validation/refusal.ts';
import { summaryOfExpedition } from './summary.ts';
import type { Match, Mode } from './match.ts';
import { restored } from './restored.ts';
import { validExpedition } from './schema/validate.ts';
import { createTrial } from '../expedition/trial/create.ts';

export const expeditionMode: Mode = {
  start: (ruleset, { options, seats }) => {
    const trial = options.drawn ?? options.trial;
    return expeditionMatch(
      trial === undefined
        ? createExpedition(ruleset, { ...options, seats })
        : createTrial(ruleset, trial, seats),
    );
  },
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
        rounds: state.trial ? 1 : roundsOf(state.ruleset, length),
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
    fieldOf: (seat) => Math.max(0, fieldOrderedBy(state.fight?.fields ?? [], seat)),
    card: (subject, field) => cardOf(state, subject.kind === 'fighter' ? { ...subject, field } : subject),
    summary: () => summaryOfExpedition(state),
    createBot(seat) {
      const bot = createBot('standard', state.seed, seat);
      return () => think(state, bot);
    },
  };
}

function* think(state: Expedition, bot: Bot): Generator<void, Command | null> {
  const { ruleset, battle } = state;
  if (battle)
    return decideInBattle(ruleset, bot, viewOf(state, bot.seat), (field) => frameOf(battle, field, []));
  const hasCause = isAwaited(state, bot.seat) || isAsked(state, bot.seat);
  return hasCause ? yield* decide(ruleset, bot, viewOf(state, bot.seat)) : null;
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
