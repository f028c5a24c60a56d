/** The replay whose results page is open, and why it cannot be watched. */
import { create } from 'zustand';
import type { Replay } from '../../sim/replay/format.ts';
import type { ReplayFault } from '../../sim/replay/reading.ts';
import { openDialog } from '../kit/dialogs.ts';

export const useResults = create<{ replay: Replay | null; fault: ReplayFault | null }>(() => ({
  replay: null,
  fault: null,
}));

export function showResults(replay: Replay, fault: ReplayFault | null): void {
  useResults.setState({ replay, fault });
  openDialog('replayResults');
}
