/** Which round plays what. A match and a view both serve as a `Calendar`. */
import { content } from '../../content/index.ts';
import type { RunLength, Stage } from '../../content/schema/expeditionTuning.ts';
import { at } from '../lookup.ts';
import type { ExpeditionView } from '../protocol/view.ts';

export interface Calendar {
  length: RunLength;
  round: number;
}

export function roundsOf(length: RunLength): number {
  return content.expedition.lengths[length].rounds.length;
}

/** The hidden core repeats the last round's numbers. */
function planOf({ length, round }: Calendar) {
  return at(content.expedition.lengths[length].rounds, Math.min(round, roundsOf(length)) - 1);
}

/** The round of a full run that this one stands for. */
export function stageNumberOf(calendar: Calendar): number {
  return planOf(calendar).stage;
}

export function stageOf(calendar: Calendar): Stage {
  return at(content.expedition.stages, stageNumberOf(calendar) - 1);
}

export function baseIncomeOf(calendar: Calendar): number {
  return planOf(calendar).income;
}

export function comingOf({ length, round }: Calendar): ExpeditionView['coming'] {
  if (round < roundsOf(length)) return 'wave';
  return round === roundsOf(length) ? 'assault' : 'core';
}
