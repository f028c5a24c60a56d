/** Which round plays what. A match and a view both serve as a `Calendar`. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Plan, RunLength, Stage } from '../../content/schema/expeditionTuning.ts';
import { at } from '../lookup.ts';
import type { ExpeditionView } from '../api/expeditionView.ts';

export interface Calendar {
  length: RunLength;
  round: number;
}

export function planOf(ruleset: Ruleset, length: RunLength): Plan {
  const plan = ruleset.expedition.lengths[length];
  if (!plan) throw new Error(`There is no plan "${length}"`);
  return plan;
}

/** The game's own, and then those that packs add. */
export function lengthsOf(ruleset: Ruleset): RunLength[] {
  return Object.keys(ruleset.expedition.lengths);
}

export function roundsOf(ruleset: Ruleset, length: RunLength): number {
  return planOf(ruleset, length).rounds.length;
}

/** The hidden core repeats the last round's numbers. */
function roundOf(ruleset: Ruleset, { length, round }: Calendar) {
  return at(planOf(ruleset, length).rounds, Math.min(round, roundsOf(ruleset, length)) - 1);
}

/** The round of a full run that this one stands for. */
export function stageNumberOf(ruleset: Ruleset, calendar: Calendar): number {
  return roundOf(ruleset, calendar).stage;
}

export function stageOf(ruleset: Ruleset, calendar: Calendar): Stage {
  return at(ruleset.expedition.stages, stageNumberOf(ruleset, calendar) - 1);
}

export function baseIncomeOf(ruleset: Ruleset, calendar: Calendar): number {
  return roundOf(ruleset, calendar).income;
}

export function comingOf(ruleset: Ruleset, { length, round }: Calendar): ExpeditionView['coming'] {
  if (round < roundsOf(ruleset, length)) return 'wave';
  return round === roundsOf(ruleset, length) ? 'assault' : 'core';
}

/** Counted from 1. The hidden core belongs to the last. */
export function actOf(ruleset: Ruleset, { length, round }: Calendar): number {
  const { acts } = planOf(ruleset, length);
  return Math.min(acts.length, 1 + acts.filter((last) => last < round).length);
}

export function isLastAct(ruleset: Ruleset, calendar: Calendar): boolean {
  return actOf(ruleset, calendar) === planOf(ruleset, calendar.length).acts.length;
}

/** Whether this round ends an act that another follows. */
export function isWardenRound(ruleset: Ruleset, { length, round }: Calendar): boolean {
  return planOf(ruleset, length).acts.slice(0, -1).includes(round);
}

/** A number that rises evenly from the first stage to the last. */
export function ramped(ruleset: Ruleset, calendar: Calendar, [first, last]: [number, number]): number {
  const steps = ruleset.expedition.stages.length - 1;
  return first + Math.trunc(((last - first) * (stageNumberOf(ruleset, calendar) - 1)) / steps);
}
