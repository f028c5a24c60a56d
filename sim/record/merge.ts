/** Merging is a union, so neither the order in which records meet nor how often they do makes any difference. */
import { withSortedKeys } from '../replay/seal.ts';
import { trialKey, type PlayerRecord, type RecordedRun } from '../stored/record.ts';
import { LIMITS } from '../validation/limits.ts';

type Order<Entry> = (a: Entry, b: Entry) => number;

const byText: Order<string> = (a, b) => Number(a > b) - Number(a < b);

/** The higher score first. It is a total order: only equal runs tie. */
export const bestFirst: Order<RecordedRun> = (a, b) =>
  b.score - a.score ||
  byText(a.id, b.id) ||
  byText(JSON.stringify(a, withSortedKeys), JSON.stringify(b, withSortedKeys));

/** In order, with only the first of those that have the same key. */
export function firstOfEach<Entry>(
  entries: readonly Entry[],
  order: Order<Entry>,
  keyOf: (entry: Entry) => string,
): Entry[] {
  const kept = new Map<string, Entry>();
  for (const entry of entries.toSorted(order)) if (!kept.has(keyOf(entry))) kept.set(keyOf(entry), entry);
  return [...kept.values()];
}

/** A teammate's seat in a run stays beside the player's own, so that neither loses a feat to the other. */
export function unionOf(...records: PlayerRecord[]): PlayerRecord {
  return {
    runs: firstOfEach(
      records.flatMap(({ runs }) => runs),
      bestFirst,
      ({ id, seat }) => `${id} ${seat}`,
    ),
    trials: firstOfEach(
      records.flatMap(({ trials }) => trials),
      (a, b) => b.medal - a.medal || byText(trialKey(a), trialKey(b)),
      trialKey,
    ),
  };
}

/** The union, as far as it can be stored. Past a limit, what was played with packs gives way, and then the lowest scores and medals. */
export function mergeRecords(...records: PlayerRecord[]): PlayerRecord {
  const { runs, trials } = unionOf(...records);
  return {
    runs: runs.toSorted((a, b) => Number(!!a.packs) - Number(!!b.packs)).slice(0, LIMITS.recordRuns),
    trials: trials.toSorted((a, b) => Number(!!a.pack) - Number(!!b.pack)).slice(0, LIMITS.recordTrials),
  };
}
