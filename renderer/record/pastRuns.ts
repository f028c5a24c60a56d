/** The replays that a player had before the record began. */
import type { ListedReplay } from '../../sim/replay/format.ts';
import { readReplay } from '../../sim/replay/reading.ts';
import type { PlayerRecord } from '../../sim/stored/record.ts';
import { fetchReplay } from '../replay/archive.ts';
import { inOwnReplayWorker } from '../replay/replayWorker.ts';
import { openRulesetOf } from '../replay/rulesets.ts';
import { useSettings } from '../store/settings.ts';
import { ui } from '../text/ui.ts';

export function isFinishedRun({ summary: { outcome } }: ListedReplay): boolean {
  return outcome === 'won' || outcome === 'lost';
}

/** The player's name, and then those under which they have played alone. */
export function namesOfPlayer(listed: ListedReplay[]): string[] {
  const alone = listed.flatMap(({ summary: { seats } }) => (seats.length === 1 ? seats : []));
  return [useSettings.getState().name || ui('title.defaultName'), ...alone.map(({ name }) => name)];
}

/** Null for one that is gone or cannot be played. Rejects if it cannot be reached now. */
export async function earnedInStoredReplay(
  file: string,
  names: string[],
): Promise<PlayerRecord | null | 'later'> {
  const reading = readReplay(await fetchReplay(file));
  if (!reading.ok) return null;
  const found = await openRulesetOf(reading.replay);
  // A failed fetch looks the same as a damaged ruleset, so the replay is kept for another try.
  if (!found.ok && found.fault.code === 'rulesetDamaged') return 'later';
  if (!found.ok) return null;
  const { id, source } = found.ruleset;
  // The viewer's worker stays free.
  return inOwnReplayWorker((worker) => worker.earned({ id, source }, reading.replay, names));
}
