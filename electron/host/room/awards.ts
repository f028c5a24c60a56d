/**
 * What finished matches have earned their players, until each one's page has it in its record. So one who was cut off
 * at the end gets it when they are next here, though the room has gone and the host has been restarted.
 */
import { join } from 'node:path';
import { z } from 'zod';
import { hashState } from '../../../sim/hash.ts';
import { tokenHashOf } from '../../../sim/protocol/tokenHash.ts';
import { earnedBy, finishedExpedition, originOf, type RunOrigin } from '../../../sim/record/earned.ts';
import { mergeRecords } from '../../../sim/record/merge.ts';
import { recordToFile } from '../../../sim/record/sharing.ts';
import type { DocumentFormat } from '../../../sim/stored/documents.ts';
import { recordSchema } from '../../../sim/stored/record.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { causeOf, type Log } from '../log.ts';
import { seatOf, type Roster } from '../run/roster.ts';
import type { Run } from '../run/run.ts';
import { DocumentFile } from '../storage/documentFile.ts';
import type { Notify } from '../storage/files.ts';
import type { Connection } from './connection.ts';

/** `holder` is the hash of the player's token. */
const awardSchema = z.object({ holder: z.hash('sha256'), record: recordSchema });
type Award = z.infer<typeof awardSchema>;

/** The oldest first. */
const UNCLAIMED: DocumentFormat<Award[]> = { name: 'unclaimed', schema: z.array(awardSchema), upgrades: [] };

/** A run that has lost its recording has no replay that could count it again. */
export function originOfRun({ code }: Roster, { recording, match }: Run): RunOrigin {
  return recording ? originOf(recording) : { id: hashState([code, match.seed]), startedAt: Date.now() };
}

/** For each member who holds a seat at the end, whether they are here or not. */
export function awardsOf(roster: Roster, run: Run): Award[] {
  const match = finishedExpedition(run.match);
  if (!match) return [];
  return roster.members.flatMap((member) => {
    const seat = match.seats[seatOf(roster, member) ?? -1];
    const record = seat && earnedBy(match, seat, originOfRun(roster, run));
    // A pack can make a run that no record can hold, which would keep the holder's others from being read.
    return record && recordSchema.safeParse(record).success ? [{ holder: tokenHashOf(member), record }] : [];
  });
}

export class Awards {
  private unclaimed: Award[] = [];
  private readonly file: DocumentFile<Award[]>;
  /** A page that is slow to answer, or never does, is not sent them again and again. */
  private readonly sent = new WeakMap<Connection, WeakSet<Award>>();
  private isUnsaved = false;
  private hasFailed = false;
  private saving: Promise<void> | null = null;
  private retry: NodeJS.Timeout | undefined;

  constructor(
    dataDir: string,
    notify: Notify,
    private readonly log: Log,
    private readonly retryMs: number,
  ) {
    this.file = new DocumentFile(UNCLAIMED, join(dataDir, `${UNCLAIMED.name}.json`), notify);
  }

  /** It never rejects. */
  async load(): Promise<void> {
    const report = (error: unknown) => this.log(`${this.file.name} could not be read (${causeOf(error)})`);
    this.unclaimed = (await this.file.read().catch(report)) ?? [];
  }

  /** A player's medals share one entry, so that no number of tries at a trial pushes out somebody's run. */
  add(awards: Award[]): void {
    for (const { holder, record } of awards.filter(
      (award) => hasRuns(award) || award.record.trials.length > 0,
    )) {
      const medals = this.unclaimed.filter((award) => award.holder === holder && !hasRuns(award));
      const merged = { holder, record: mergeRecords(record, ...medals.map((award) => award.record)) };
      const others = this.unclaimed.filter((award) => !medals.includes(award));
      this.keep([...others, merged].slice(-LIMITS.unclaimedRuns));
    }
  }

  /** They are kept until the page says that it has stored them. */
  deliver(connection: Connection, tokenHashes: string[]): void {
    const holders = new Set(tokenHashes);
    const sent = this.sent.get(connection) ?? new WeakSet();
    const due = this.unclaimed.filter((award) => holders.has(award.holder) && !sent.has(award));
    if (due.length === 0) return;
    for (const award of due) sent.add(award);
    this.sent.set(connection, sent);
    const text = recordToFile(mergeRecords(...due.map(({ record }) => record)));
    connection.send('earned', text, () => this.keep(this.unclaimed.filter((award) => !due.includes(award))));
  }

  /** Tries a failed write once more. */
  async close(): Promise<void> {
    await this.saving;
    await this.save();
    clearTimeout(this.retry);
  }

  private keep(unclaimed: Award[]): void {
    this.unclaimed = unclaimed;
    this.isUnsaved = true;
    void this.save();
  }

  /** One write at a time, each of the list as it then stands. */
  private save(): Promise<void> {
    return (this.saving ??= this.writeChanges().finally(() => (this.saving = null)));
  }

  private async writeChanges(): Promise<void> {
    clearTimeout(this.retry);
    try {
      while (this.isUnsaved) {
        this.isUnsaved = false;
        await this.file.write(this.file.notation.format(this.unclaimed));
        this.hasFailed = false;
      }
    } catch (error) {
      if (!this.hasFailed) this.log(`${this.file.name} could not be written (${causeOf(error)})`);
      this.isUnsaved = this.hasFailed = true;
      this.retry = setTimeout(() => void this.save(), this.retryMs).unref();
    }
  }
}

function hasRuns({ record }: Award): boolean {
  return record.runs.length > 0;
}
