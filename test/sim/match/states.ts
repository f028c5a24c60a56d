/** The states that real matches pass through. */
import { botSeats } from '../../../sim/bots/play.ts';
import { createBot } from '../../../sim/bots/bot.ts';
import { decide } from '../../../sim/bots/decide.ts';
import { isAwaited } from '../../../sim/expedition/seats.ts';
import { MODES } from '../../../sim/match/modes.ts';
import { ruleset } from '../../support/ruleset.ts';
import { finish } from '../expedition/table.ts';
import { design } from '../workshop/designs.ts';

const signatureMachine = {
  design: { ...design('scamp', 'cleaver', 'dry-cell', 'sentry'), name: 'Half/Pint' },
  signature: { foundry: 'volt', role: 'medic', trait: ruleset.units.all.find(({ tier }) => tier === 1).id },
};

export function startExpedition(seed, players, options = {}) {
  return MODES.expedition.start(ruleset, {
    options: { seed, difficulty: 'normal', length: 'short', timers: false, ...options },
    seats: botSeats(players).map((seat) => ({ ...seat, signatures: [signatureMachine] })),
  });
}

export function startSkirmish(seed) {
  return MODES.skirmish.start(ruleset, { options: { seed, orders: true }, seats: botSeats(2) });
}

/** Bots play it to its end, orders included. It yields at the start, and after each command and each tick. */
export function* playOut(match, botKind = 'random') {
  const { state } = match;
  const seats = (state.seats ?? state.camps).map(({ index }) => ({
    index,
    bot: createBot(botKind, match.seed, index),
    order: match.createBot(index),
  }));
  const send = (seat, command) => match.apply({ type: 'command', seat, command });
  yield;
  while (!match.progress.isOver) {
    if (match.battle) {
      for (const { index, order } of match.battle.state.tick % 40 === 0 ? seats : []) {
        const command = finish(order());
        if (command && send(index, command) === null) yield;
      }
      match.advance();
      yield;
    } else if (state.camps) {
      send(0, { type: 'ready', ready: true });
      yield;
    } else {
      const { index, bot } = seats.find((seat) => isAwaited(state, seat.index));
      send(index, finish(decide(ruleset, bot, match.view(index))));
      yield;
    }
  }
}

export const saved = (match) => JSON.parse(JSON.stringify(match.state));
