/** The replays that a player had before the record began. */
import type { Remote } from 'comlink';
import type { ListedReplay } from '../../sim/replay/format.ts';
import { readReplay } from '../../sim/replay/reading.ts';
import { EMPTY_RECORD, type PlayerRecord } from '../../sim/stored/record.ts';
import { fetchReplay } from '../replay/archive.ts';
import { inOwnReplayWorker } from '../replay/replayWorker.ts';
import { openRulesetOf } from '../replay/rulesets.ts';
import type { ReplayWorker } from '../replay/worker.ts';
import { useSettings } from '../store/settings.ts';
import { ui } from '../text/ui.ts';

/** Storing the record takes longer the more it holds, so it is not done for every replay. */
const STORE_EVERY_MS = 3000;

export function isFinishedRun({ summary: { outcome } }: ListedReplay): boolean {
  return outcome === 'won' || outcome === 'lost';
}

/** The player's name, and then those under which they have played alone. */
export function namesOfPlayer(listed: ListedReplay[]): string[] {
  const alone = listed.flatMap(({ summary: { seats }, hosted }) =>
    seats.length === 1 && !hosted ? seats : [],
  );
  const own = useSettings.getState().name || ui('title.defaultName');
  return [...new Set([own, ...alone.map(({ name }) => name)])];
}

/** Plays them through, and now and then hands `store` what they have earned, by file. Rejects if one cannot be reached now. */
export function playStoredReplays(
  files: string[],
  names: string[],
  store: (earned: Map<string, PlayerRecord>) => Promise<unknown>,
): Promise<void> {
  // The viewer's worker stays free.
  return inOwnReplayWorker(async (worker) => {
    let batch = new Map<string, PlayerRecord>();
    let storedAt = performance.now();
    const storeBatch = async () => {
      if (batch.size > 0) await store(batch);
      batch = new Map();
      storedAt = performance.now();
    };
    try {
      for (const file of files) {
        const earned = await earnedIn(worker, file, names);
        if (earned !== 'later') batch.set(file, earned ?? EMPTY_RECORD);
        if (performance.now() - storedAt > STORE_EVERY_MS) await storeBatch();
      }
    } finally {
      await storeBatch();
    }
  });
}

/** Null for one that is gone or cannot be played. */
async function earnedIn(
  worker: Remote<ReplayWorker>,
  file: string,
  names: string[],
): Promise<PlayerRecord | null | 'later'> {
  const reading = readReplay(await fetchReplay(file));
  if (!reading.ok) return null;
  const found = await openRulesetOf(reading.replay);
  // A failed fetch looks the same as a damaged ruleset, so the replay is kept for another try.
  if (!found.ok) return found.fault.code === 'rulesetDamaged' ? 'later' : null;
  const { id, source } = found.ruleset;
  return worker.earned({ id, source }, reading.replay, names);
}
