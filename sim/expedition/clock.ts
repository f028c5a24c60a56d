import { TICKS_PER_SECOND, toTicks } from '../measures.ts';
import type { Expedition } from './state.ts';

export function startClock(match: Expedition, seconds: number): void {
  match.clock = match.timers ? toTicks(seconds) : null;
}

/** Whole seconds, so that views change once a second and not at every tick. */
export function deadlineOf({ clock }: Pick<Expedition, 'clock'>): number | null {
  return clock === null ? null : Math.ceil(clock / TICKS_PER_SECOND) * TICKS_PER_SECOND;
}
