/** What may pile up in a battle. Past each, the newcomer is left out. `work.ts` limits what one tick may do. */
import type { BattleEvent } from './view/frame.ts';

/** Standing or as wrecks. */
export const MOST_UNITS_IN_A_FIELD = 1000;
/** A side that has had so many, the dead included, summons no more. */
export const MOST_UNITS_EVER = 3000;
/** Of a side: its strikes, glyphs, traps and missiles. */
export const MOST_MARKS = 1000;
/** Of a side, in equal shares for all the units that it has had. */
export const MOST_MODIFIERS = 100_000;
/** A field with so many completes no more plots. */
export const MOST_LEAKS = 1000;
/** Of a force: the destroyed elites that may drop an item. */
export const MOST_SPOILS = 100;
/** Of a tick, and of a frame. Each unit that a flourish reaches counts as one more. */
const MOST_EVENTS = 5000;

/** So few need no counting, whomever they reach. */
const FEW_EVENTS = 20;

/** The last of them that fit the limit. No result depends on which are shown. */
export function withinEventLimit(events: BattleEvent[]): BattleEvent[] {
  if (events.length <= FEW_EVENTS) return events;
  let left = MOST_EVENTS;
  for (let place = events.length - 1; place >= 0; place--) {
    const event = events[place];
    left -= event?.type === 'flourish' ? 1 + event.to.length : 1;
    if (left < 0) return events.slice(place + 1);
  }
  return events;
}
