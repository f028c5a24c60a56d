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
    return seat
      ? [{ holder: tokenHashOf(member), record: earnedBy(match, seat, originOfRun(roster, run)) }]
      : [];
  });
}

export class Awards {
  private unclaimed: Award[] = [];
  private readonly file: DocumentFile<Award[]>;
  /** A page that is slow to answer, or never does, is not sent them again and again. */
  private readonly sent = new WeakMap<Connection, WeakSet<Award>>();
  private isUnsaved = false;

  constructor(
    dataDir: string,
    notify: Notify,
    private readonly log: Log,
  ) {
    this.file = new DocumentFile(UNCLAIMED, join(dataDir, `${UNCLAIMED.name}.json`), notify);
  }

  /** It never rejects. */
  async load(): Promise<void> {
    const report = (error: unknown) => this.log(`${this.file.name} could not be read (${causeOf(error)})`);
    this.unclaimed = (await this.file.read().catch(report)) ?? [];
  }

  add(awards: Award[]): void {
    if (awards.length > 0) this.keep([...this.unclaimed, ...awards].slice(-LIMITS.unclaimedRuns));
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
    await this.file.settled();
    if (this.isUnsaved) await this.save();
  }

  private keep(unclaimed: Award[]): void {
    this.unclaimed = unclaimed;
    void this.save();
  }

  private async save(): Promise<void> {
    try {
      await this.file.write(this.file.notation.format(this.unclaimed));
      this.isUnsaved = false;
    } catch (error) {
      this.isUnsaved = true;
      this.log(`${this.file.name} could not be written (${causeOf(error)})`);
    }
  }
}
