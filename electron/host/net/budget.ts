/**
 * A share of the host's time. Work is priced by how long it took, so no costly request can be overlooked, and whoever
 * has spent the share waits while the others are served. Each socket has a budget within that of its address: more
 * sockets buy little more time, and guests behind one proxy take turns.
 */
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import { Queue } from '../../../sim/queue.ts';
import { SLICE_MS } from '../clock.ts';

/** Work up to `burstMs` is done without waiting. Only a flood of messages, which cannot wait, gets to `floodMs`. */
const OF_SOCKET = { share: 0.25, burstMs: 200, floodMs: 2000, unansweredBytes: 500_000 };
const OF_ADDRESS = { share: 0.5, burstMs: 1000, floodMs: 8000, unansweredBytes: 4_000_000 };
/** So that one long job is not taken for a flood. */
const HIGHEST_PRICE_MS = 1000;

const REAL_TIME = {
  now: () => performance.now(),
  sleep: (ms: number) => sleep(ms),
  cpu() {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1000;
  },
};

export class Budget {
  connections = 0;
  private readonly terms;
  private readonly queue = new Queue();
  private unansweredBytes = 0;
  private debt = { ms: 0, at: 0 };
  /** The work done in this turn of the event loop. It ends when the others have been heard. */
  private slice: { ms: number; end: Promise<unknown> } | null = null;

  /** A socket's is given that of its address. */
  constructor(
    private readonly parent: Budget | null = null,
    private readonly time = REAL_TIME,
  ) {
    this.terms = parent ? OF_SOCKET : OF_ADDRESS;
  }

  get isFlooding(): boolean {
    return this.debtMs > this.terms.floodMs || !!this.parent?.isFlooding;
  }

  /** Too many requests wait for an answer to take another. */
  get isFull(): boolean {
    return this.unansweredBytes > this.terms.unansweredBytes || !!this.parent?.isFull;
  }

  get isIdle(): boolean {
    return this.connections === 0 && this.unansweredBytes === 0 && this.debtMs === 0;
  }

  /** Counts a request as unanswered, or with a negative size as answered. */
  hold(bytes: number): void {
    this.unansweredBytes += bytes;
    this.parent?.hold(bytes);
  }

  /** Returns the function that stops it and charges the processor time. Other programs' work is not in that. */
  startMeter(): () => void {
    const start = this.time.cpu();
    return () => this.charge(Math.min(this.time.cpu() - start, HIGHEST_PRICE_MS));
  }

  /** Starts jobs in order, each when the share allows it. The next does not wait for one that waits for the disk. */
  run<Result>(job: () => Result | Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      void this.inTurn(async () => {
        const stopMeter = this.startMeter();
        Promise.resolve().then(job).then(resolve, reject);
        await promisesSettle();
        stopMeter();
      });
    });
  }

  private get debtMs(): number {
    return Math.max(0, this.debt.ms - (this.time.now() - this.debt.at) * this.terms.share);
  }

  private charge(ms: number): void {
    this.debt = { ms: this.debtMs + ms, at: this.time.now() };
    if (this.parent) return this.parent.charge(ms);
    this.slice ??= { ms: 0, end: nextTurn().then(() => (this.slice = null)) };
    this.slice.ms += ms;
  }

  private inTurn(work: () => Promise<void>): Promise<void> {
    const { share, burstMs } = this.terms;
    return this.queue.add(async () => {
      if (this.slice && this.slice.ms >= SLICE_MS) await this.slice.end;
      while (this.debtMs > burstMs) await this.time.sleep(Math.ceil((this.debtMs - burstMs) / share));
      await (this.parent ? this.parent.inTurn(work) : work());
    });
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
