/** Turns steps into intents. It only reads the field. */
import type { Action, Flourish, Step } from '../../../content/schema/effects.ts';
import { placeMark } from '../combat/placeMark.ts';
import type { Payload, Unit } from '../state.ts';
import { intend, originWith, type Origin, type Tick } from '../tick.ts';
import { unitById } from '../units/units.ts';
import { TICKS_PER_SECOND } from '../../measures.ts';
import { payloadOf } from './payloads.ts';
import { areaOf, select } from './selectors.ts';
import { COSTS, spend } from '../work.ts';

const SEAT_ACTS = new Set<Action['act']>(['supply', 'commandPoints', 'credits', 'plot', 'layers']);

/** An aura is renewed several times a second, and drawn only this often. */
const AURA_FLOURISH_TICKS = 2 * TICKS_PER_SECOND;

/** Returns whether it selected anyone. */
export function runStep(tick: Tick, origin: Origin, step: Step): boolean {
  const targets = select(tick, origin, step.to);
  if (targets.length === 0) return false;
  spend(tick, step.do.length * (COSTS.landing + targets.length));
  const cause = step.fx === 'chain' && origin.cause === 'effect' ? 'chain' : origin.cause;
  const acting = cause === origin.cause ? origin : originWith(origin, { cause });
  for (const action of step.do)
    intend(tick, acting, action, SEAT_ACTS.has(action.act) ? [origin.holder] : targets);
  const isDrawn = origin.trigger !== 'always' || tick.now % AURA_FLOURISH_TICKS === 0;
  if (step.fx && isDrawn) flourish(tick, origin, step, step.fx, targets);
  return true;
}

/** Steps after a leap or a jump of the holder's wait for the next tick, so that they happen where it lands. */
export function runSteps(tick: Tick, origin: Origin, steps: Step[]): void {
  for (const [index, step] of steps.entries()) {
    runStep(tick, index === 0 ? origin : originWith(origin, { slot: origin.slot + index }), step);
    const takesOff = step.to === 'self' && step.do.some(({ act }) => act === 'leap' || act === 'jump');
    if (!takesOff || index === steps.length - 1) continue;
    const { holder } = origin;
    const payload = payloadOf(originWith(origin, { slot: origin.slot + index + 1 }), steps.slice(index + 1));
    const { now } = tick;
    placeMark(tick.field, holder.side, {
      kind: 'landing',
      x: holder.x,
      z: holder.z,
      radius: 0,
      from: now,
      until: now + 1,
      speed: 0,
      payload,
    });
    return;
  }
}

export function runPayload(tick: Tick, payload: Payload, area: Origin['area']): void {
  const holder = unitById(tick.field, payload.holder);
  if (!holder) return;
  const { source, cause, level, slot } = payload;
  const other = unitById(tick.field, payload.other);
  const origin = { holder, other, source, level, slot, trigger: null, cause, amount: 0, area, depth: 0 };
  runSteps(tick, origin, payload.steps);
}

function flourish(tick: Tick, origin: Origin, step: Step, fx: Flourish, targets: Unit[]): void {
  const area = typeof step.to === 'object' ? areaOf(tick, origin, step.to) : null;
  const centre = area?.centre ?? origin.area ?? targets[0] ?? origin.holder;
  tick.field.events.push({
    tick: tick.now,
    type: 'flourish',
    fx,
    source: origin.source,
    from: origin.holder.id,
    to: targets.map(({ id }) => id),
    x: centre.x,
    z: centre.z,
    radius: area?.radius ?? 0,
  });
}
