/** What each seat has added to a run. A save holds every command, so each seat gets an equal share of what fits. */
import type { Input } from '../../../sim/api/input.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';

/** A bot may go past the share, to finish the run for a player who has used it up. */
const BOT_SHARE = 1.2;

export class CommandShares {
  private readonly used = new Map<number, { commands: number; bytes: number }>();

  constructor(private readonly seats: number) {}

  count(input: Input): void {
    const { commands = 0, bytes = 0 } = this.used.get(input.seat) ?? {};
    const size = Buffer.byteLength(JSON.stringify(input));
    this.used.set(input.seat, { commands: commands + 1, bytes: bytes + size });
  }

  refusalFor(seat: number, who: 'human' | 'bot'): NetRefusal | null {
    const { commands = 0, bytes = 0 } = this.used.get(seat) ?? {};
    const share = (who === 'bot' ? BOT_SHARE : 1) / this.seats;
    const most = { commands: Math.floor(LIMITS.runCommands * share), bytes: LIMITS.runCommandBytes * share };
    if (commands < most.commands && bytes < most.bytes) return null;
    return {
      code: 'shareSpent',
      values: { commands: most.commands, kilobytes: Math.floor(most.bytes / 1000) },
    };
  }
}
