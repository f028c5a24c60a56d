/** From a file to the viewer, or to a results page that says why it cannot be watched. */
import { formatDocument } from '../../../sim/stored/documents.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { fileNameOf, REPLAY, type Replay } from '../../../sim/replay/format.ts';
import { failure, readReplay, type Attempt, type ReplayFault } from '../../../sim/replay/reading.ts';
import { withPackedRuleset } from '../../../sim/replay/replayRuleset.ts';
import { download } from '../../download.ts';
import { closeDialog, useDialog } from '../../kit/dialogs.ts';
import { stopPlayback, startPlayback } from '../../replay/replayPlayer.ts';
import { showResults } from '../../replay/results.ts';
import { openRulesetOf } from '../../replay/rulesets.ts';
import { replayText } from '../../text/replay.ts';

export async function watchReplay(replay: Replay): Promise<void> {
  const found = await openRulesetOf(replay);
  if (!isListOpen()) return;
  if (!found.ok) return showResults(replay, found.fault);
  const fault = await startPlayback({ kind: 'replay', replay, ruleset: found.ruleset });
  if (!isListOpen()) stopPlayback();
  else if (fault) showResults(replay, fault, found.ruleset);
  else closeDialog();
}

export async function openResults(replay: Replay): Promise<void> {
  const found = await openRulesetOf(replay);
  if (!isListOpen()) return;
  if (found.ok) showResults(replay, null, found.ruleset);
  else showResults(replay, found.fault);
}

/** The player may close it while a replay loads. */
function isListOpen(): boolean {
  return useDialog.getState().open === 'replays';
}

/** One over the limit is refused by its size alone, unread. */
export async function readReplayFile(file: Blob): Promise<Attempt<{ replay: Replay }>> {
  if (file.size > LIMITS.documentBytes) return failure('tooLarge', { limit: LIMITS.documentBytes / 1e6 });
  return readReplay(await file.text());
}

/** The file carries its ruleset, unless this game cannot find that. */
export async function exportReplay(replay: Replay): Promise<void> {
  const found = await openRulesetOf(replay);
  download(
    fileNameOf(replay),
    formatDocument(REPLAY, found.ok ? withPackedRuleset(replay, found.ruleset) : replay),
  );
}

export function faultText({ code, values }: ReplayFault): string {
  return replayText(`faults.${code}`, values);
}
