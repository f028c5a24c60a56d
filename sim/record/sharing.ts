/** A record as a file. Reading one stores nothing: the caller does, if it is sound. */
import { formatDocument, parseDocument } from '../stored/documents.ts';
import { RECORD, trialKey, type PlayerRecord } from '../stored/record.ts';
import { jsonIn } from '../stored/sharing.ts';
import { refuse, type Reading } from '../validation/check.ts';
import { LIMITS } from '../validation/limits.ts';
import { unionOf } from './merge.ts';

export function recordToFile({ runs, trials }: PlayerRecord): string {
  return formatDocument(RECORD, { runs, trials });
}

export function recordFromFile(text: string): Reading<PlayerRecord> {
  const reading = parseDocument(RECORD, jsonIn(text));
  return reading.ok ? { ok: true, data: unionOf(reading.data) } : reading;
}

/** How many runs and better medals a file would bring. One that would push anything out of the record is refused. */
export function newsIn(file: PlayerRecord, own: PlayerRecord): Reading<{ runs: number; medals: number }> {
  const both = unionOf(own, file);
  if (both.runs.length > LIMITS.recordRuns)
    return refuse('overLimit', { field: 'runs', limit: LIMITS.recordRuns });
  if (both.trials.length > LIMITS.recordTrials)
    return refuse('overLimit', { field: 'trials', limit: LIMITS.recordTrials });
  const runsIn = ({ runs }: PlayerRecord) => new Set(runs.map(({ id }) => id)).size;
  const held = new Map(own.trials.map((trial) => [trialKey(trial), trial.medal]));
  const medals = both.trials.filter((trial) => trial.medal > (held.get(trialKey(trial)) ?? 0)).length;
  return { ok: true, data: { runs: runsIn(both) - runsIn(own), medals } };
}
