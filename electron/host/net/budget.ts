/**
 * A visitor's share of the host's time. Work is priced by how long it took, so no costly request can be overlooked,
 * and a visitor who has spent the share waits while the others are served. A visitor is an address: more sockets,
 * or new ones, buy no more time.
 */
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { SLICE_MS } from '../clock.ts';
import { Queue } from '../queue.ts';

const SHARE = 0.25;
/** Work up to this much is done without waiting. */
const BURST_MS = 200;
/** A longer pause is taken to be the computer's own, such as a laptop's sleep. */
const HIGHEST_PRICE_MS = 1000;
const FLOOD_MS = 5000;

export class Budget {
  /** The size of the requests that have not been answered yet. */
  unansweredBytes = 0;
  connections = 0;
  private readonly queue = new Queue();
  private debt = { ms: 0, at: 0 };
  private sliceMs = 0;

  constructor(private readonly time = { now: () => performance.now(), sleep: (ms: number) => sleep(ms) }) {}

  /** Work that can wait never takes it this far. Only a flood of messages does, since each has to be read. */
  get isFlooding(): boolean {
    return this.debtMs > FLOOD_MS;
  }

  get isIdle(): boolean {
    return this.connections === 0 && this.unansweredBytes === 0 && this.debtMs === 0;
  }

  charge(ms: number): void {
    this.debt = { ms: this.debtMs + Math.min(ms, HIGHEST_PRICE_MS), at: this.time.now() };
  }

  /** Starts jobs in order, each when the share allows it. The next does not wait for one that waits for the disk. */
  run<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      void this.queue.add(async () => {
        await this.turn();
        const start = this.time.now();
        Promise.resolve().then(job).then(resolve, reject);
        await promisesSettle();
        const ms = this.time.now() - start;
        this.sliceMs += ms;
        this.charge(ms);
      });
    });
  }

  private get debtMs(): number {
    return Math.max(0, this.debt.ms - (this.time.now() - this.debt.at) * SHARE);
  }

  private async turn(): Promise<void> {
    if (this.sliceMs >= SLICE_MS) {
      this.sliceMs = 0;
      await nextTurn();
    }
    while (this.debtMs > BURST_MS) await this.time.sleep(Math.ceil((this.debtMs - BURST_MS) / SHARE));
  }
}

export class Budgets {
  private readonly byAddress = new Map<string, Budget>();

  of(address: string): Budget {
    const known = this.byAddress.get(address);
    if (known) return known;
    for (const [other, budget] of this.byAddress) if (budget.isIdle) this.byAddress.delete(other);
    const budget = new Budget();
    this.byAddress.set(address, budget);
    return budget;
  }
}

/** Asked for from a promise, a tick comes when no more promises are ready, and before anything else is read. */
function promisesSettle(): Promise<void> {
  return new Promise((resolve) => process.nextTick(resolve));
}
