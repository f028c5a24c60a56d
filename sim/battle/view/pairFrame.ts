import { at } from '../../lookup.ts';
import { TICKS_PER_SECOND } from '../../measures.ts';
import { progressOf } from '../pair/progress.ts';
import type { Battle, Field, PairState } from '../state.ts';
import type { PairFrame } from './frame.ts';

export function pairFrameOf(battle: Battle, { layout: { zones } }: Field, pair: PairState): PairFrame {
  const { rule, status, since, marked } = pair;
  return {
    status,
    seconds: Math.max(0, Math.ceil(clockOf(pair) - (battle.tick - since) / TICKS_PER_SECOND)),
    westSeat: at(zones, 0).seat,
    eastSeat: at(zones, 1).seat,
    markedSeat: rule.kind === 'mark' && status === 'holds' ? at(zones, marked).seat : null,
    west: progressOf(battle, pair, 0),
    east: progressOf(battle, pair, 1),
  };
}

/** How many seconds the present status lasts at most, or 0 if it has no end. */
function clockOf({ rule, status }: PairState): number {
  if (rule.kind === 'unless') return 0;
  if (status !== 'holds') return rule.restSeconds;
  return rule.kind === 'deadline' ? rule.seconds : 0;
}
