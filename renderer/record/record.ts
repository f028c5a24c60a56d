/** The player's record, as this page knows it. */
import { create } from 'zustand';
import type { Cosmetics } from '../../sim/api/cosmetics.ts';
import { nextGoal } from '../../sim/record/goals.ts';
import { mergeRecords } from '../../sim/record/merge.ts';
import { recordFromFile } from '../../sim/record/sharing.ts';
import { standingOf, type Standing } from '../../sim/record/standing.ts';
import { EMPTY_RECORD, RECORD, type PlayerRecord, type StoredRecord } from '../../sim/stored/record.ts';
import { today } from './today.ts';
import { wear } from '../net/links.ts';
import { StoredDocument } from '../net/storedDocument.ts';
import { oneAtATime } from '../oneAtATime.ts';
import { listReplays } from '../replay/archive.ts';
import { ownRuleset } from '../shownRuleset.ts';
import { readOnly } from '../store/readOnly.ts';
import { useRoom } from '../store/room.ts';
import { i18n } from '../text/i18n.ts';
import { isFinishedRun, namesOfPlayer, playStoredReplays } from './pastRuns.ts';
import { showProgress } from './store.ts';
import { wordedGoal } from './words.ts';

const store = create<{ record: StoredRecord; standing: Standing | null }>(() => ({
  record: EMPTY_RECORD,
  standing: null,
}));

/** `standing` is null until the record has been read. */
export const useRecord = readOnly(store);

const stored = new StoredDocument<StoredRecord>(RECORD, EMPTY_RECORD);

/** Another tab may have added to it. */
export async function readRecord(): Promise<void> {
  await refresh();
  // The replays that are left are read on the next visit.
  void readPastRuns().catch(() => undefined);
}

/** False if it is not stored yet. The page shows it all the same, and tries again. */
export function mergeIntoRecord(added: PlayerRecord): Promise<boolean> {
  return change((record) => ({ ...record, ...mergeRecords(record, added) }));
}

/** What a host sends is checked as a file is. */
export async function takeEarned(text: string): Promise<boolean> {
  const reading = recordFromFile(text);
  return reading.ok && mergeIntoRecord(reading.data);
}

export function chooseCosmetics(chosen: Cosmetics): Promise<boolean> {
  return change((record) => ({ ...record, cosmetics: { ...record.cosmetics, ...chosen } }));
}

async function change(edit: (record: StoredRecord) => StoredRecord): Promise<boolean> {
  const { record, standing } = store.getState();
  if (standing) show(edit(record));
  await stored.change(edit);
  const { isSaved } = stored;
  await refresh();
  return isSaved;
}

/** A read that fails finds nothing, and one that is overtaken finds too little, so what the page knows is kept. */
async function refresh(): Promise<void> {
  const read = await stored.read();
  const known = store.getState().record;
  show({ ...read, cosmetics: known.cosmetics ?? read.cosmetics, ...mergeRecords(known, read) });
}

/** Only once, and only those that were there when the record began: later runs are entered as they end. */
const readPastRuns = oneAtATime(async () => {
  const unread = () => store.getState().record.unreadReplays;
  if (unread()?.length === 0) return;
  const listed = (await listReplays()).filter(isFinishedRun);
  if (!unread()) {
    const all = listed.map(({ file }) => file);
    await change((record) => ({ ...record, unreadReplays: record.unreadReplays ?? all }));
  }
  const files = unread() ?? [];
  if (files.length === 0) return;
  await playStoredReplays(files, namesOfPlayer(listed), (earned) =>
    change((record) => ({
      ...record,
      ...mergeRecords(record, ...earned.values()),
      unreadReplays: record.unreadReplays?.filter((file) => !earned.has(file)),
    })),
  );
});

function show(record: StoredRecord): void {
  const standing = standingOf(ownRuleset(), record);
  const ifEarned = (feat?: string) => (feat && standing.feats.has(feat) ? feat : undefined);
  store.setState({ record, standing });
  wear({ livery: ifEarned(record.cosmetics?.livery), beacon: ifEarned(record.cosmetics?.beacon) });
  publishProgress();
}

function publishProgress(): void {
  const { standing } = store.getState();
  if (!standing) return;
  const { wonSteps, dailies, medals } = standing;
  showProgress({
    isRead: true,
    wonSteps,
    dailyScores: new Map([...dailies].map(([date, { score }]) => [date, score])),
    medals,
    goal: wordedGoal(nextGoal(ownRuleset(), standing, today()), standing),
  });
}

// The goal is in words, and the date may have changed during a run.
i18n.on('languageChanged', publishProgress);
useRoom.subscribe(({ room }, before) => {
  if (!room && before.room) publishProgress();
});
