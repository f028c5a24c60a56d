/** How far each half of a pair field is with the task of its boss's pair rule. */
import type { PairRule } from '../../../content/schema/pairRule.ts';
import { at } from '../../lookup.ts';
import { toTicks } from '../../measures.ts';
import type { Battle, Field, PairState, Unit } from '../state.ts';
import type { Tick } from '../tick.ts';
import { isBoss, unitById } from '../units/units.ts';
import type { BattleEvent } from '../view/frame.ts';

/** Adds what the tick's events did for the task. */
export function countProgress({ field, now }: Tick, pair: PairState): void {
  if (isResting(pair)) return;
  const { task } = pair.rule;
  for (const event of field.events) {
    const deed = deedOf(field, task, event);
    const doer = deed && unitById(field, deed.by);
    if (!deed || doer?.side !== 0) continue;
    if (task.do !== 'keepHitting') addTo(pair, halfOf(field, doer), deed.amount);
    else if (doer.kit.look.kind === 'machine') pair.hitAt[doer.id] = now;
  }
  if (task.do !== 'keepHitting') return;
  pair.done = [0, 0];
  for (const unit of field.teams[0].units)
    if (now - (pair.hitAt[unit.id] ?? -Infinity) <= toTicks(task.seconds))
      addTo(pair, halfOf(field, unit), 1);
}

/** An order comes between ticks, so it is counted apart from their events. */
export function countArt(field: Field, caster: Unit): void {
  const { pair } = field;
  if (pair?.rule.task.do === 'cast' && !isResting(pair)) addTo(pair, halfOf(field, caster), 1);
}

/** The last count stands through a rest, so the players can see which half fell short. */
function isResting({ rule, status }: PairState): boolean {
  return rule.kind !== 'unless' && status !== 'holds';
}

function addTo({ done }: PairState, half: number, amount: number): void {
  done[half] = at(done, half) + amount;
}

export function isMarked(field: Field, unit: Unit): boolean {
  const { pair } = field;
  return pair?.rule.kind === 'mark' && pair.status === 'holds' && pair.marked === halfOf(field, unit);
}

function halfOf({ layout }: Field, { seat }: Unit): 0 | 1 {
  return at(layout.zones, 0).seat === seat ? 0 : 1;
}

function deedOf(
  field: Field,
  task: PairRule['task'],
  event: BattleEvent,
): { by: number; amount: number } | null {
  switch (task.do) {
    case 'cast':
      return event.type === 'cast' ? { by: event.unit, amount: 1 } : null;
    case 'kill':
      return event.type === 'death' && unitById(field, event.unit)?.side === 1
        ? { by: event.by, amount: 1 }
        : null;
    case 'damage':
    case 'keepHitting':
    case 'keepUp': {
      if (event.type !== 'hit') return null;
      const victim = unitById(field, event.to);
      return victim && isBoss(victim) ? { by: event.from, amount: event.amount } : null;
    }
  }
}

/** In percent. A marked half has nothing to do. */
export function progressOf(battle: Battle, pair: PairState, half: 0 | 1): number {
  if (pair.rule.kind === 'mark' && pair.status !== 'waiting' && pair.marked === half) return 100;
  return Math.min(100, Math.trunc((pair.done[half] * 100) / Math.max(1, needOf(battle, pair, half))));
}

function needOf({ assault, fields }: Battle, { rule: { task }, done }: PairState, half: number): number {
  switch (task.do) {
    case 'cast':
    case 'kill':
    case 'keepHitting':
      return task.count;
    case 'keepUp':
      return Math.trunc((at(done, 1 - half) * task.percent) / 100);
    case 'damage': {
      const seats = fields.reduce((sum, { layout }) => sum + layout.zones.length, 0);
      return Math.trunc(((assault?.bossMaxHealth ?? 0) * task.percent) / (100 * seats));
    }
  }
}
