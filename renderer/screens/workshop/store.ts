/** Where in the Workshop the player is. */
import { create } from 'zustand';
import type { Shared } from '../../../sim/stored/sharing.ts';
import { showHint } from '../../kit/notices.ts';
import { newEntryId, putArmy, putDesign } from '../../net/library.ts';
import { hasPacks, onRulesetShown, ownRuleset } from '../../shownRuleset.ts';
import { boardViewOf, useMatch } from '../../store/match.ts';
import { coverFeeds } from '../../store/matchFeeds.ts';
import { readOnly } from '../../store/readOnly.ts';
import { workshop } from '../../text/workshop.ts';

export type EntryKind = Shared['kind'];

/** An entry's editor by its id, or a tab of the library. */
type Place = { design: string } | { army: string } | { tab: EntryKind };

const store = create<{ place: Place | null }>(() => ({ place: null }));

export const useWorkshop = readOnly(store);

let uncover: (() => void) | null = null;

export function openWorkshop(place: Place = { tab: 'design' }): void {
  store.setState({ place });
  hidePacks();
}

/** So that no pack's part gets into a stored design. A lobby's leader can turn packs on at any time. */
function hidePacks(): void {
  if (useWorkshop.getState().place !== null && hasPacks()) uncover ??= coverFeeds(ownRuleset());
}

onRulesetShown(() => queueMicrotask(hidePacks));

export function closeWorkshop(): void {
  store.setState({ place: null });
  const lift = uncover;
  uncover = null;
  lift?.();
}

/** Adds it to the library, and opens its editor. */
export function beginEntry(entry: Shared): void {
  const id = newEntryId();
  if (entry.kind === 'design') void putDesign(id, { design: entry.design });
  else void putArmy(id, { army: entry.army });
  openWorkshop(entry.kind === 'design' ? { design: id } : { army: id });
}

/** The Workshop hides the match, so it gives way when one begins. Every edit is saved as it is made. */
useMatch.subscribe((now, before) => {
  const [isUnderWay, wasUnderWay] = [now, before].map((state) => {
    const view = boardViewOf(state);
    return view !== null && view.phase !== 'results';
  });
  if (!isUnderWay || wasUnderWay || useWorkshop.getState().place === null) return;
  closeWorkshop();
  showHint(workshop(now.skirmish ? 'begun.skirmish' : 'begun.expedition'));
});
