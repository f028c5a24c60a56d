import type { ExpeditionView } from '../../sim/api/expeditionView.ts';
import { actOf } from '../../sim/expedition/calendar.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { actsText } from '../text/acts.ts';
import { nameOf } from '../text/describe/index.ts';

/** A run of one act speaks of none. */
export function hasActs({ acts }: ExpeditionView): boolean {
  return acts.length > 1;
}

/** The first round on a plateau that the army has travelled to. */
export function hasJustArrived({ acts, round }: ExpeditionView): boolean {
  return acts.slice(0, -1).includes(round - 1);
}

/** The act of a round, with its site once that has been chosen. */
export function actTitleOf({ length, sites }: ExpeditionView, round: number): string {
  const act = actOf(shownRuleset(), { length, round });
  const site = sites[act - 1];
  return site ? actsText('actAt', { act, site: nameOf('map', site.map) }) : actsText('act', { act });
}
