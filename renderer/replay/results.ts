/** The replay whose results page is open, and why it cannot be watched. */
import { create } from 'zustand';
import type { Ruleset } from '../../content/ruleset.ts';
import type { Replay } from '../../sim/replay/format.ts';
import type { ReplayFault } from '../../sim/replay/reading.ts';
import { openDialog, useDialog } from '../kit/dialogs.ts';
import { showReplayRuleset } from '../shownRuleset.ts';
import { boardViewOf, useMatch } from '../store/match.ts';
import { readOnly } from '../store/readOnly.ts';

const store = create<{ replay: Replay | null; fault: ReplayFault | null }>(() => ({
  replay: null,
  fault: null,
}));

export const useResults = readOnly(store);

/** With its ruleset, the line-ups are named and drawn as they were in the run. */
export function showResults(replay: Replay, fault: ReplayFault | null, ruleset?: Ruleset): void {
  store.setState({ replay, fault });
  openDialog('replayResults');
  if (ruleset && !isMatchShown()) showUntilClosed(ruleset);
}

function isMatchShown(): boolean {
  return boardViewOf(useMatch.getState()) !== null;
}

/** A match that comes on screen meanwhile needs its own ruleset back. */
function showUntilClosed(ruleset: Ruleset): void {
  const restoreIfDone = () => {
    if (useDialog.getState().open === 'replayResults' && !isMatchShown()) return;
    for (const unsubscribe of subscriptions) unsubscribe();
    showReplayRuleset(null);
  };
  const subscriptions = [useDialog.subscribe(restoreIfDone), useMatch.subscribe(restoreIfDone)];
  showReplayRuleset(ruleset);
}
