/** A boss's rule for a pair field with both halves taken: when it holds, and its penalty. */
import type { PairRule } from '../../../content/schema/pairRule.ts';
import { TICKS_PER_SECOND, toTicks } from '../../measures.ts';
import { runStep } from '../effects/steps.ts';
import { AURA_TICKS } from '../effects/triggers.ts';
import type { Battle, PairState } from '../state.ts';
import { originOf, originWith, type Tick } from '../tick.ts';
import type { PairStatus } from '../view/frame.ts';
import { progressOf } from './progress.ts';
import { mayDecide } from '../work.ts';

/** Past any rule's, so that the penalty renews no modifier of the boss's own. */
const PENALTY_SLOT = 1000;

export function createPairState(rule: PairRule): PairState {
  return { rule, status: 'waiting', since: 0, marked: 1, done: [0, 0], hitAt: {} };
}

export function runPairRule(battle: Battle, tick: Tick, pair: PairState): void {
  if (tick.unitIndex.bosses.length === 0) {
    pair.since = tick.now;
    return;
  }
  const status = nextStatus(battle, pair);
  if (status !== pair.status) changeStatus(tick, pair, status);
  if (isPenaltyDue(pair, tick.now - pair.since)) runPenalty(tick, pair.rule);
}

function nextStatus(battle: Battle, pair: PairState): PairStatus {
  const { rule, status } = pair;
  const age = battle.tick - pair.since;
  const isMet = progressOf(battle, pair, 0) === 100 && progressOf(battle, pair, 1) === 100;
  if (rule.kind === 'unless') {
    // Judged once a second, so that it does not flicker.
    if (status !== 'waiting' && age % TICKS_PER_SECOND !== 0) return status;
    return isMet ? 'beaten' : 'holds';
  }
  if (status !== 'holds') return age >= toTicks(rule.restSeconds) ? 'holds' : status;
  if (isMet) return 'beaten';
  return rule.kind === 'deadline' && age >= toTicks(rule.seconds) ? 'missed' : 'holds';
}

function changeStatus({ field, unitIndex, now }: Tick, pair: PairState, status: PairStatus): void {
  pair.status = status;
  pair.since = now;
  if (status === 'holds' && pair.rule.kind !== 'unless') {
    pair.done = [0, 0];
    pair.marked = pair.marked === 0 ? 1 : 0;
  }
  for (const boss of unitIndex.bosses)
    field.events.push({ tick: now, type: 'pairRule', unit: boss.id, status });
}

function isPenaltyDue({ rule, status }: PairState, age: number): boolean {
  if (rule.kind === 'deadline') return status === 'missed' && age === 0;
  if (status !== 'holds') return false;
  return rule.everySeconds === undefined
    ? age % AURA_TICKS === 0
    : age > 0 && age % toTicks(rule.everySeconds) === 0;
}

function runPenalty(tick: Tick, rule: PairRule): void {
  const trigger = rule.kind !== 'deadline' && rule.everySeconds === undefined ? 'always' : null;
  for (const boss of tick.unitIndex.bosses) {
    if (!mayDecide(tick, boss.side)) return;
    const origin = originOf(boss, { kind: 'boss', id: boss.kit.look.id }, 'effect');
    runStep(tick, originWith(origin, { slot: PENALTY_SLOT, trigger, depth: 1 }), rule.penalty);
  }
}
