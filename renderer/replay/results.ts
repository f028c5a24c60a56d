/** The replay whose results page is open, and why it cannot be watched. */
import { create } from 'zustand';
import type { Ruleset } from '../../content/ruleset.ts';
import type { Replay } from '../../sim/replay/format.ts';
import type { ReplayFault } from '../../sim/replay/reading.ts';
import { openDialog, useDialog } from '../kit/dialogs.ts';
import { MatchFeed } from '../store/matchFeeds.ts';
import { readOnly } from '../store/readOnly.ts';
import { useRoom } from '../store/room.ts';

const store = create<{ replay: Replay | null; fault: ReplayFault | null }>(() => ({
  replay: null,
  fault: null,
}));

export const useResults = readOnly(store);

/** With its ruleset, the line-ups are named and drawn as they were in the run. */
export function showResults(replay: Replay, fault: ReplayFault | null, ruleset?: Ruleset): void {
  store.setState({ replay, fault });
  openDialog('replayResults');
  if (ruleset && !isInRoom()) showUntilClosed(ruleset);
}

function isInRoom(): boolean {
  return useRoom.getState().room !== null;
}

/** The feed holds no match, and gives way to a room that arrives meanwhile. */
function showUntilClosed(ruleset: Ruleset): void {
  const feed = new MatchFeed({ ruleset });
  const closeIfDone = () => {
    if (useDialog.getState().open === 'replayResults' && !isInRoom()) return;
    for (const unsubscribe of subscriptions) unsubscribe();
    feed.close();
  };
  const subscriptions = [useDialog.subscribe(closeIfDone), useRoom.subscribe(closeIfDone)];
}
