/** One clock for all rooms. Their work is done in short slices, so that requests are answered in between. */
import { setImmediate as nextTurn } from 'node:timers/promises';
import { TICKS_PER_SECOND } from '../../sim/measures.ts';

export const SLICE_MS = 5;
/** Clients are sent their state ten times a second. */
export const UPDATES_PER_FRAME = 3;

export interface ClockedRoom {
  /** Called once for each tick's worth of real time. */
  update(elapsedMs: number): void;
  /** One small piece of the work that keeps real time. False if there was none. */
  runDueWork(): boolean;
  /** One small piece of the work that can wait. False if there was none. */
  runBots(): boolean;
}

export class Clock {
  private readonly rooms = new Set<ClockedRoom>();
  private timer: NodeJS.Timeout | undefined;
  private lastUpdate = 0;
  private isWorking = false;

  add(room: ClockedRoom): void {
    this.rooms.add(room);
    if (this.timer) return;
    this.lastUpdate = performance.now();
    this.timer = setInterval(() => this.update(), 1000 / TICKS_PER_SECOND);
  }

  remove(room: ClockedRoom): void {
    this.rooms.delete(room);
    if (this.rooms.size > 0) return;
    clearInterval(this.timer);
    this.timer = undefined;
  }

  private update(): void {
    const now = performance.now();
    for (const room of this.rooms) room.update(now - this.lastUpdate);
    this.lastUpdate = now;
    if (!this.isWorking) void this.work();
  }

  private async work(): Promise<void> {
    this.isWorking = true;
    while (this.slice()) await nextTurn();
    this.isWorking = false;
  }

  /** True if it ran out of time before work. Even a host that is behind lets one bot think in each slice. */
  private slice(): boolean {
    const until = performance.now() + SLICE_MS;
    const hasTime = () => performance.now() < until;
    let isBehind = true;
    while (isBehind && hasTime()) isBehind = this.takeTurn((room) => room.runDueWork());
    while (this.takeTurn((room) => room.runBots())) if (!hasTime()) return true;
    return isBehind;
  }

  /** The first room that has such work does a piece of it, and goes to the back of the line. */
  private takeTurn(work: (room: ClockedRoom) => boolean): boolean {
    for (const room of this.rooms) {
      if (!work(room)) continue;
      if (this.rooms.delete(room)) this.rooms.add(room);
      return true;
    }
    return false;
  }
}

/** Does a long job outside any room's turn, in the same slices. */
export async function inSlices(job: Iterator<void>): Promise<void> {
  let until = performance.now() + SLICE_MS;
  while (!job.next().done) {
    if (performance.now() < until) continue;
    await nextTurn();
    until = performance.now() + SLICE_MS;
  }
}
