/** Slows the guessing of a room's passcode. Each address has a small allowance too, so one guesser cannot use up the room's. */
import type { NetRefusal, Notice } from '../../../sim/validation/netRefusal.ts';

/** After `free` wrong guesses, one more is allowed in each `everyMs`. */
const FOR_ADDRESS = { free: 5, everyMs: 30_000 };
const FOR_ROOM = { free: 20, everyMs: 5000 };

export class PasscodeGuesses {
  /** Each wrong guess adds its `everyMs` to these, and time takes it off again. */
  private readonly addressDebts = new Map<string, number>();
  private roomDebt = 0;
  private wrong = 0;
  private nextWarning = FOR_ADDRESS.free;

  /** One who must wait is refused the right passcode too, or the answer would still tell them which it is. */
  judge(address: string, guess: string, passcode: string): NetRefusal | null {
    const debt = this.addressDebts.get(address) ?? 0;
    const waitMs = Math.max(waitFor(debt, FOR_ADDRESS), waitFor(this.roomDebt, FOR_ROOM));
    if (waitMs > 0) return { code: 'tooManyGuesses', values: { seconds: Math.ceil(waitMs / 1000) } };
    if (guess === passcode) return null;
    this.addressDebts.set(address, debt + FOR_ADDRESS.everyMs);
    this.roomDebt += FOR_ROOM.everyMs;
    this.wrong++;
    return { code: 'wrongPasscode' };
  }

  passTime(elapsedMs: number): void {
    this.roomDebt = Math.max(0, this.roomDebt - elapsedMs);
    for (const [address, debt] of this.addressDebts) {
      if (debt > elapsedMs) this.addressDebts.set(address, debt - elapsedMs);
      else this.addressDebts.delete(address);
    }
  }

  /** For the leader, each time that the number of wrong guesses has doubled. */
  takeWarning(): Notice | null {
    if (this.wrong < this.nextWarning) return null;
    this.nextWarning = 2 * this.wrong;
    return { code: 'passcodeGuessed', values: { guesses: this.wrong } };
  }
}

function waitFor(debtMs: number, { free, everyMs }: typeof FOR_ROOM): number {
  return debtMs - (free - 1) * everyMs;
}
