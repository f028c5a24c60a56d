/** Puts a run together from what is sound in its snapshot and its journal, and says what is not. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { InvalidStateError } from '../../../sim/match/invalidState.ts';
import { MODES } from '../../../sim/match/modes.ts';
import { parseDocument } from '../../../sim/stored/documents.ts';
import type { Setup } from '../../../sim/api/input.ts';
import { startRecording } from '../../../sim/replay/recording.ts';
import { inSlices } from '../clock.ts';
import type { Entry } from '../run/entry.ts';
import { createRoster, addMember, memberWithId, type Roster } from '../run/roster.ts';
import { Run } from '../run/run.ts';
import { summaryOf } from '../run/summary.ts';
import { setAsidePath, type Notify } from './files.ts';
import { Journal } from './journal.ts';
import { entriesFrom, type JournalContents } from './journalFormat.ts';
import { RUN, type Snapshot } from './snapshot.ts';

/** A snapshot, the entries that came after it, and the ruleset that it names. */
export interface SavedRun {
  ruleset: Ruleset;
  snapshot: Snapshot;
  entries: Entry[];
}

/** The journal that it gives is sound and of the newest version, and takes the file's place when it is flushed. */
export function resumeJournal(
  path: string,
  contents: JournalContents | null,
  found: Snapshot,
  notify: Notify,
): { snapshot: Snapshot; entries: Entry[]; journal: Journal } {
  // A previous snapshot may be older than the journal's own beginning.
  const base =
    contents && (contents.entries[0]?.index ?? endOf(contents)) > found.inputs ? baseOf(contents) : null;
  const stored = base && base.inputs > found.inputs ? renamed(base, found.roster.code) : found;
  const entries = entriesFrom(contents?.entries ?? [], stored.inputs);
  const reached = stored.inputs + entries.length;
  const snapshot = contents ? withLatestRoster(stored, contents, reached) : stored;
  const journal = (contents && copyOf(path, contents, reached)) ?? rebased(path, snapshot, entries);
  journal.noteSnapshot({ ...snapshot, inputs: reached });

  const { round } = snapshot.summary;
  if (!contents) notify({ code: 'journalMissing', values: { round } });
  else if (isDamaged(contents, stored.inputs)) {
    const keptAs = setAsidePath(path);
    const lost = Math.max(contents.progress?.entries ?? 0, endOf(contents)) - reached;
    journal.keepOldAs = keptAs;
    if (lost > 0) notify({ code: 'journalLostMoves', values: { lost, keptAs } });
    else if (contents.progress) notify({ code: 'journalLostNothing', values: { keptAs } });
    else notify({ code: 'journalLostEnd', values: { round, keptAs } });
  }
  return { snapshot, entries, journal };
}

/** A run whose files were renamed goes by its new name. */
export function renamed(snapshot: Snapshot, code: string): Snapshot {
  return { ...snapshot, summary: { ...snapshot.summary, id: code }, roster: { ...snapshot.roster, code } };
}

/** A snapshot that fits its hash may still hold a match that cannot be played. */
export function isPlayable(ruleset: Ruleset, snapshot: Snapshot): boolean {
  try {
    MODES[snapshot.roster.options.mode].restore(ruleset, structuredClone(snapshot.match));
    return true;
  } catch (error) {
    if (error instanceof InvalidStateError) return false;
    throw error;
  }
}

/** How many inputs there were by the last sound line. */
function endOf({ entries, rosters }: JournalContents): number {
  return Math.max((entries.at(-1)?.index ?? -1) + 1, rosters.at(-1)?.inputs ?? 0);
}

function isDamaged(contents: JournalContents, snapshotInputs: number): boolean {
  const { entries, progress, isVersion1, hasBadLines } = contents;
  const hasGap = entriesFrom(entries, entries[0]?.index ?? 0).length < entries.length;
  const hasLateStart = (entries[0]?.index ?? 0) > snapshotInputs;
  if (hasBadLines || hasGap || hasLateStart) return true;
  if (isVersion1) return entries.length > 0 && endOf(contents) < snapshotInputs;
  return !progress || endOf(contents) < progress.entries;
}

/** Null if the journal does not hold every input up to where the run is. */
function copyOf(path: string, contents: JournalContents, reached: number): Journal | null {
  const { head, base } = contents;
  const from = head?.setup ? 0 : baseOf(contents)?.inputs;
  if (!head || from === undefined) return null;
  const entries = entriesFrom(contents.entries, from);
  if (from + entries.length !== reached) return null;
  const journal = new Journal(path, head);
  if (base) journal.addBase(base);
  for (const entry of entries) journal.add(entry);
  return journal;
}

function rebased(path: string, snapshot: Snapshot, entries: Entry[]): Journal {
  const journal = Journal.begin(path, null, snapshot);
  for (const entry of entries) journal.add(entry);
  return journal;
}

function baseOf({ base }: JournalContents): Snapshot | null {
  const reading = base === null ? null : parseDocument(RUN, base);
  return reading?.ok ? reading.data : null;
}

/** The journal is written first, so it may know of a member whom the snapshot does not. */
function withLatestRoster(snapshot: Snapshot, { rosters }: JournalContents, reached: number): Snapshot {
  const latest = rosters.findLast(({ inputs }) => inputs <= reached);
  if (!latest || latest.inputs < snapshot.inputs || latest.savedAt < snapshot.summary.savedAt)
    return snapshot;
  const members = latest.roster.members.map((member) => ({
    ...member,
    ledger: memberWithId(snapshot.roster, member.id)?.ledger ?? member.ledger,
  }));
  return {
    ...snapshot,
    port: latest.port,
    roster: { ...latest.roster, code: snapshot.roster.code, members },
  };
}

/** Null if the journal does not say where the run began. */
export function rulesetIdOf(contents: JournalContents): string | null {
  return baseOf(contents)?.ruleset ?? (contents.head?.setup ? contents.head.ruleset : null);
}

/** Plays the run again from its journal alone. Null if that does not say where it began. */
export async function snapshotFromJournal(
  ruleset: Ruleset,
  code: string,
  contents: JournalContents,
): Promise<Snapshot | null> {
  const start = baseOf(contents) ?? startOf(ruleset, code, contents);
  if (!start || !isPlayable(ruleset, start)) return null;
  const entries = entriesFrom(contents.entries, start.inputs);
  const reached = start.inputs + entries.length;
  const { progress, rosters } = contents;
  const { roster, port } = rosters.findLast(({ inputs }) => inputs <= reached) ?? start;
  const lastTick = progress?.entries === reached ? progress.tick : 0;
  return playOn({ ruleset, snapshot: renamed({ ...start, roster, port }, code), entries }, lastTick);
}

function startOf(ruleset: Ruleset, code: string, { head, entries }: JournalContents): Snapshot | null {
  if (!head?.setup) return null;
  const { setup, startedAt = Date.now() } = head;
  const match = MODES[setup.options.mode].start(ruleset, structuredClone(setup));
  const roster = rosterForOwner(code, setup, entriesFrom(entries, 0));
  const recording = startRecording(ruleset, setup, startedAt);
  const summary = summaryOf(roster, match);
  return {
    ruleset: ruleset.id,
    summary,
    roster,
    port: null,
    tick: 0,
    inputs: 0,
    match: match.state,
    recording,
  };
}

const FIRST_MEMBER = 1;

/** Version 1 holds no roster. The owner gets the founder's seat, and the other players new tokens. */
function rosterForOwner(code: string, setup: Setup, entries: Entry[]): Roster {
  const seats: (Setup['seats'][number] | null)[] = [...setup.seats];
  for (const { input } of entries) {
    if (input.type === 'handOver') seats[input.seat] = { kind: input.kind, name: input.name };
    if (input.type === 'closeSeat') seats[input.seat] = null;
  }
  const humans = seats.flatMap((seat, index) => (seat?.kind === 'human' ? [{ ...seat, index }] : []));
  const firstMembersSeat = entries.findLast(({ sender }) => sender?.member === FIRST_MEMBER)?.input.seat;
  const owner = humans.find(({ index }) => index === firstMembersSeat) ?? humans[0];

  const roster = createRoster(code, humans.length > 1, setup.options);
  for (const [index, seat] of seats.entries())
    if (seat?.kind === 'bot') roster.seats[index] = { kind: 'bot', name: seat.name };
  for (const human of new Set(owner ? [owner, ...humans] : []))
    addMember(roster, human.name, { isOwner: human === owner }, human.index).signatures = human.signatures;
  return roster;
}

/** One snapshot that includes the entries, and the ticks up to `lastTick`. */
export async function playOn({ ruleset, snapshot, entries }: SavedRun, lastTick = 0): Promise<Snapshot> {
  const { roster, port, recording } = snapshot;
  const match = MODES[roster.options.mode].restore(ruleset, snapshot.match);
  const run = new Run(match, () => {}, recording, snapshot.tick, snapshot.inputs);
  await inSlices(run.replay(entries, roster));
  await inSlices(run.advanceTo(lastTick));
  const summary = summaryOf(roster, match);
  const { tick, inputs } = run;
  return { ruleset: ruleset.id, summary, roster, port, tick, inputs, match: match.state, recording };
}
