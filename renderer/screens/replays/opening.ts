/** From a file to the viewer, or to a results page that says why it cannot be watched. */
import { formatDocument } from '../../../sim/stored/documents.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { fileNameOf, REPLAY, type Replay } from '../../../sim/replay/format.ts';
import { failure, readReplay, type Attempt, type ReplayFault } from '../../../sim/replay/reading.ts';
import { download } from '../../download.ts';
import { closeDialog, useDialog } from '../../kit/dialogs.ts';
import { stopPlayback, startPlayback } from '../../replay/replayPlayer.ts';
import { showResults } from '../../replay/results.ts';
import { replayText } from '../../text/replay.ts';

export async function watchReplay(replay: Replay): Promise<void> {
  const fault = await startPlayback({ kind: 'replay', replay });
  // The list was closed while it loaded.
  if (useDialog.getState().open !== 'replays') stopPlayback();
  else if (fault) showResults(replay, fault);
  else closeDialog();
}

/** One over the limit is refused by its size alone, unread. */
export async function readReplayFile(file: Blob): Promise<Attempt<{ replay: Replay }>> {
  if (file.size > LIMITS.documentBytes) return failure('tooLarge', { limit: LIMITS.documentBytes / 1e6 });
  return readReplay(await file.text());
}

export function exportReplay(replay: Replay): void {
  download(fileNameOf(replay), formatDocument(REPLAY, replay));
}

export function faultText({ code, values }: ReplayFault): string {
  return replayText(`faults.${code}`, values);
}
