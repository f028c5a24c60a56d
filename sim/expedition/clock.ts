import { TICKS_PER_SECOND, toTicks } from '../measures.ts';
import type { Expedition } from './state.ts';
import { stageOf } from './calendar.ts';

/** Gives the present phase, or the present turn of a draft, its whole time. */
export function startClock(match: Expedition): void {
  const seconds = secondsOf(match);
  match.clock = seconds !== null && match.timers && !match.alone ? toTicks(seconds) : null;
}

function secondsOf(match: Expedition): number | null {
  const { drafts, route } = match.ruleset.expedition;
  if (match.draft) return drafts.turnSeconds;
  if (match.route) return route.seconds;
  if (match.phase === 'briefing') return drafts.briefingSeconds;
  return match.phase === 'prep' ? stageOf(match.ruleset, match).prepSeconds : null;
}

/** Whole seconds, so that views change once a second and not at every tick. */
export function deadlineOf({ clock }: Pick<Expedition, 'clock'>): number | null {
  return clock === null ? null : Math.ceil(clock / TICKS_PER_SECOND) * TICKS_PER_SECOND;
}
