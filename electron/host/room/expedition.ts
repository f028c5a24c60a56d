/** The Expedition as a room's mode. */
import { frameOf } from '../../../sim/battle/frames.ts';
import { createBot, type Bot } from '../../../sim/bots/bot.ts';
import { decide } from '../../../sim/bots/decide.ts';
import { decideOrder } from '../../../sim/bots/orders.ts';
import { advance, paceOf } from '../../../sim/expedition/advance.ts';
import { applyCommand } from '../../../sim/expedition/apply.ts';
import { roundsOf } from '../../../sim/expedition/calendar.ts';
import { cardOf } from '../../../sim/expedition/cards.ts';
import { createExpedition } from '../../../sim/expedition/create.ts';
import { closeSeat, isAwaited, setSeatKind } from '../../../sim/expedition/seats.ts';
import type { Expedition } from '../../../sim/expedition/state.ts';
import { viewOf } from '../../../sim/expedition/view.ts';
import type { Command } from '../../../sim/protocol/commands.ts';
import type { Input } from '../../../sim/protocol/input.ts';
import type { Answer } from '../../../sim/protocol/messages.ts';
import type { Match, Mode } from './match.ts';
import { Room } from './room.ts';
import type { Rooms } from './rooms.ts';
import { enrol } from './roster.ts';

export const expeditionMode: Mode = {
  start: ({ options, seats }) => asMatch(createExpedition({ ...options, seats })),
  // Its save's version and hash vouch for it.
  restore: (state) => asMatch(state as Expedition),
};

function asMatch(state: Expedition): Match {
  return {
    state,
    seed: state.seed,
    get revision() {
      return state.revision;
    },
    get progress() {
      const { round, phase, battleId, length } = state;
      return {
        round,
        rounds: roundsOf(length),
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
    // In a joint defence, one who is on no field watches the helpers.
    fieldOf: (seat) => Math.max(0, fieldHeldBy(state, seat)),
    card: (subject, field) => cardOf(state, subject.kind === 'fighter' ? { ...subject, field } : subject),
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
  if (isAwaited(state, bot.seat)) return yield* decide(bot, viewOf(state, bot.seat));
  const field = fieldHeldBy(state, bot.seat);
  if (!state.battle || field < 0) return null;
  return decideOrder(viewOf(state, bot.seat), frameOf(state.battle, field, []));
}

function applyInput(state: Expedition, input: Input): Answer {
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

/** Gives the owner the first seat of a run that was begun elsewhere, and returns the room's code. */
export async function adoptExpedition(rooms: Rooms, state: Expedition): Promise<string> {
  const { difficulty, length, seed, seats } = state;
  const room = await rooms.create(false, { mode: 'expedition', difficulty, length, seed, timers: false });
  if (!(room instanceof Room)) throw new Error(`No room could be made for the run (${room.code})`);
  for (const { index, name } of seats) {
    if (index === 0) enrol(room.roster, name, true, index);
    else room.roster.seats[index] = { kind: 'bot', name };
  }
  room.play(asMatch(state), null);
  return room.roster.code;
}
