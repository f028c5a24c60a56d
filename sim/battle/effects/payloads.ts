import type { Action, Amount, Step } from '../../../content/schema/effects.ts';
import type { Payload } from '../state.ts';
import type { Origin, Tick } from '../tick.ts';
import { isScaled, measure, readsTarget } from './amounts.ts';
import { COSTS, spend } from '../work.ts';

export function payloadOf({ holder, other, source, level, slot, cause }: Origin, steps: Step[]): Payload {
  return { holder: holder.id, other: other?.id ?? 0, source, level, slot, cause, steps };
}

/** Reads the holder's numbers now, so that what lands later does not depend on what becomes of the holder. */
export function fixAmounts(tick: Tick, origin: Origin, steps: Step[]): Step[] {
  const fixed = (amount: Amount) =>
    readsTarget(amount) ? amount : measure(tick, origin, amount, origin.holder);
  const fix = (action: Action): Action => {
    if (action.act === 'modify')
      return { ...action, flat: fixed(action.flat ?? 0), percent: fixed(action.percent ?? 0) };
    return isScalable(action) ? { ...action, amount: fixed(action.amount) } : action;
  };
  for (const step of steps) spend(tick, step.do.length * COSTS.landing);
  return steps.map((step) => ({ ...step, do: step.do.map(fix) }));
}

type Scalable = Extract<
  Action,
  { act: 'damage' | 'shield' | 'buildUp' | 'volley' | 'repair' | 'charge' | 'drain' }
>;

function isScalable(action: Action): action is Scalable {
  return 'amount' in action && isScaled(action.amount);
}
