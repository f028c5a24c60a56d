/** Decides which rules fire. */
import { isPhaseAwake } from '../outcome/assault.ts';
import { isWithin } from '../movement/distance.ts';
import type { Unit } from '../state.ts';
import { canAct } from '../statuses/statuses.ts';
import { notify, type Occasion, type Origin, type Tick } from '../tick.ts';
import { rulesOn, triggerBit } from './triggerIndex.ts';
import { at } from '../../lookup.ts';
import { toDistance, toTicks } from '../../measures.ts';
import { chance } from '../../random.ts';
import { meetsAll } from './conditions.ts';
import { runStep } from './steps.ts';
import { COSTS, mayDecide, spend } from '../work.ts';

/** How often `always` rules are renewed. What they give lasts a tick longer, so it never lapses in between. */
export const AURA_TICKS = 10;

const TIMED = triggerBit('every');

/** Raises the `always` and `every` triggers that are due. */
export function pulseRules(tick: Tick): void {
  const renews = tick.now % AURA_TICKS === 0;
  for (const unit of tick.unitIndex.pulsing) {
    const hasTimers = (unit.triggerBits & TIMED) !== 0 && canAct(unit);
    if (!(renews || hasTimers) || !mayDecide(tick, unit.side)) continue;
    spend(tick, unit.uses.length * COSTS.rule);
    if (renews) notify(tick, unit, 'always', null);
    if (hasTimers) pulseTimers(tick, unit);
  }
}

function pulseTimers(tick: Tick, holder: Unit): void {
  for (const rule of rulesOn(holder.kit, 'every')) {
    const use = at(holder.uses, rule);
    if (use.readyAt > tick.now) continue;
    use.readyAt = tick.now + toTicks(at(holder.kit.rules, rule).effect.seconds ?? 0);
    tick.occasions.push({ holder, rule, other: null, amount: 0, depth: 1 });
  }
}

/** The stated order: by holder, then by the holder's own order of rules, then by whom it is about, friends first. */
function inOrder(a: Occasion, b: Occasion): number {
  return (
    a.holder.id - b.holder.id ||
    a.rule - b.rule ||
    aboutFoe(a) - aboutFoe(b) ||
    (a.other?.id ?? 0) - (b.other?.id ?? 0)
  );
}

function aboutFoe({ holder, other }: Occasion): number {
  return other !== null && other.side !== holder.side ? 1 : 0;
}

export function fireRules(tick: Tick): void {
  const { occasions } = tick;
  if (occasions.length === 0) return;
  tick.occasions = [];
  if (occasions.length > 1) occasions.sort(inOrder);
  for (const occasion of occasions) if (mayDecide(tick, occasion.holder.side)) fire(tick, occasion);
}

function fire(tick: Tick, { holder, rule, other, amount, depth }: Occasion): void {
  spend(tick, COSTS.rule);
  const { effect, source, level, phaseBelow } = at(holder.kit.rules, rule);
  const use = at(holder.uses, rule);
  if (phaseBelow !== undefined && !isPhaseAwake(holder, phaseBelow)) return;
  if (use.fired >= (effect.limit ?? Infinity) || (effect.on !== 'every' && use.readyAt > tick.now)) return;
  if (!meetsAll(tick, holder, effect.if)) return;
  if (other && !meetsAll(tick, other, effect.ifOther)) return;
  if (other && effect.within !== undefined && !isWithin(holder, other, toDistance(effect.within))) return;
  if (effect.nth !== undefined && ++use.occasions % effect.nth !== 0) return;
  if (effect.chance !== undefined && !chance(tick.field.teams[holder.side].stream, effect.chance)) return;

  const { on: trigger } = effect;
  const origin: Origin = {
    holder,
    other,
    source,
    level,
    slot: rule,
    trigger,
    cause: 'effect',
    amount,
    area: null,
    depth,
  };
  if (!runStep(tick, origin, effect)) return;
  use.fired++;
  if (effect.cooldown !== undefined) use.readyAt = Math.max(use.readyAt, tick.now + toTicks(effect.cooldown));
}
