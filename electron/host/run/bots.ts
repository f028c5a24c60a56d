/** The bots of a run: those that hold a seat, and those that stand in for a player. */
import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import type { Command } from '../../../sim/api/commands.ts';
import type { MatchBot } from '../../../sim/match/match.ts';
import type { Run } from './run.ts';

interface SeatBot {
  decide: MatchBot;
  thought: Generator<void, Command | null> | null;
  /** The moment at which it last looked. */
  saw: string | null;
}

export class Bots {
  private readonly bySeat = new Map<number, SeatBot>();

  constructor(private readonly run: Run) {}

  /** A bot whose player is back is dropped in mid-thought. */
  playSeats(seats: number[]): void {
    for (const seat of this.bySeat.keys()) if (!seats.includes(seat)) this.bySeat.delete(seat);
    for (const seat of seats) {
      if (this.bySeat.has(seat)) continue;
      this.bySeat.set(seat, { decide: this.run.match.createBot(seat), thought: null, saw: null });
    }
  }

  /** One step of one bot's thought. False if each has seen the match as it is, and has nothing to do. */
  think(): boolean {
    const { revision, battle } = this.run.match;
    // A bot looks again when a view may have changed, and once a second in a battle.
    const moment = `${revision} ${Math.floor((battle?.state.tick ?? 0) / TICKS_PER_SECOND)}`;
    for (const [seat, bot] of this.bySeat) {
      if (!bot.thought && bot.saw === moment) continue;
      if (!bot.thought) bot.saw = moment;
      bot.thought ??= bot.decide();
      const step = bot.thought.next();
      if (step.done) bot.thought = null;
      if (step.value) this.run.apply({ type: 'command', seat, command: step.value });
      this.bySeat.delete(seat);
      this.bySeat.set(seat, bot);
      return true;
    }
    return false;
  }
}
