import { step } from '../battle/step.ts';
import type { Battle } from '../battle/state.ts';
import { TICKS_PER_SECOND } from '../measures.ts';
import { endFight, timeOut } from './phases.ts';
import type { Expedition, Fight, Paced } from './state.ts';

/** How many ticks the match wants for each real one. */
export function paceOf({ fight, speed, clock }: Paced): number {
  if (!fight) return clock === null ? 0 : 1;
  if (fight.skipping) return Infinity;
  return fight.paused ? 0 : speed;
}

/** One tick, in place. */
export function advance(match: Expedition): void {
  if (match.fight && match.battle) advanceFight(match, match.fight, match.battle);
  else if (match.clock !== null) {
    match.clock--;
    if (match.clock % TICKS_PER_SECOND === 0) match.revision++;
    if (match.clock === 0) timeOut(match);
  }
}

function advanceFight(match: Expedition, fight: Fight, battle: Battle): void {
  if (!battle.over) {
    const before = viewedEventCount(battle);
    step(battle);
    if (viewedEventCount(battle) !== before) match.revision++;
  } else if (fight.linger > 0 && !fight.skipping) {
    fight.linger--;
    // Whoever gathers events after each tick must not meet the last tick's again.
    for (const field of battle.fields) field.events = [];
  } else {
    endFight(match);
    match.revision++;
  }
}

/** Leaks, and reserves that have dropped: all of a running battle that shows in a view. */
function viewedEventCount(battle: Battle): number {
  let count = 0;
  for (const field of battle.fields) count += field.leaks.length + (field.visits?.length ?? 0);
  return count;
}
