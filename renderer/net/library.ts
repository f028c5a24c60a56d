/** The player's own designs and armies. Every change is saved as it is made. */
import { create } from 'zustand';
import { shallow } from 'zustand/shallow';
import { ARMIES, DESIGNS, type StoredArmy, type StoredDesign } from '../../sim/stored/library.ts';
import type { NetRefusal } from '../../sim/validation/netRefusal.ts';
import { faultsOfDesign, type Design, type DesignFault } from '../../sim/workshop/design.ts';
import { readOnly } from '../store/readOnly.ts';
import { whenHostIsBack } from './storedDocument.ts';
import { newEntryId, StoredList } from './storedList.ts';
import { onRulesetShown, shownRuleset } from '../shownRuleset.ts';
import { postNotice } from '../store/connection.ts';

export { newEntryId };

export type StoredEntry = StoredDesign | StoredArmy;

interface Library {
  status: 'unread' | 'read' | 'failed';
  /** Why the status is `failed`. */
  readFailure: NetRefusal | null;
  /** Every part that these name exists, so each has a kit and a cost. They may still have faults. */
  designs: StoredDesign[];
  armies: StoredArmy[];
  /** The entries that name a part that this game lacks. They stay stored as they are. */
  unusable: StoredEntry[];
  /** What this page has deleted and can put back, the latest last. */
  deleted: StoredEntry[];
  /** How many saves are under way. */
  saving: number;
  /** Why a change is not stored yet. It is tried again with the next, and when the host is back. */
  failure: NetRefusal | null;
}

const store = create<Library>(() => ({
  status: 'unread',
  readFailure: null,
  designs: [],
  armies: [],
  unusable: [],
  deleted: [],
  saving: 0,
  failure: null,
}));

export const useLibrary = readOnly(store);

const designList = new StoredList(DESIGNS, () => postNotice({ code: 'designInTwoTabs' }));
const armyList = new StoredList(ARMIES, () => postNotice({ code: 'armyInTwoTabs' }));

/** What keeps an entry from being opened at all. */
export function missingParts(entry: StoredEntry): DesignFault[] {
  const designs: Design[] = 'design' in entry ? [entry.design] : entry.army.units;
  return designs
    .flatMap((each) => faultsOfDesign(shownRuleset(), each))
    .filter(({ fault }) => fault === 'unknownPart' || fault === 'notAChassis');
}

function publish(): void {
  const unusable = [...designList.entries, ...armyList.entries].filter(
    (entry) => missingParts(entry).length > 0,
  );
  const usable = <Entry extends StoredEntry>(entries: Entry[], before: Entry[]) => {
    const now = entries.filter((entry) => !unusable.includes(entry));
    return shallow(now, before) ? before : now;
  };
  store.setState(({ designs, armies }) => ({
    designs: usable(designList.entries, designs),
    armies: usable(armyList.entries, armies),
    unusable,
  }));
}

// A pack can take out a part that an entry names.
onRulesetShown(publish);

/** A screen that shows the library calls this when it opens. */
export async function readLibrary(): Promise<void> {
  const readFailure = (await Promise.all([designList.read(), armyList.read()])).find(Boolean) ?? null;
  publish();
  if (readFailure?.code === 'offline' && useLibrary.getState().status === 'read') return;
  store.setState({ status: readFailure ? 'failed' : 'read', readFailure });
}

async function save(): Promise<void> {
  publish();
  store.setState(({ saving }) => ({ saving: saving + 1 }));
  const failure = (await Promise.all([designList.save(), armyList.save()])).find(Boolean) ?? null;
  publish();
  store.setState(({ saving }) => ({ saving: saving - 1, failure }));
}

function put<Entry extends StoredEntry>(
  list: StoredList<Entry>,
  id: string,
  entry: Entry | null,
): Promise<void> {
  const removed = entry === null && list.entries.find((each) => each.id === id);
  if (removed) store.setState(({ deleted }) => ({ deleted: [...deleted, removed] }));
  list.put(id, entry);
  return save();
}

/** Adds or replaces the design of that id. Null deletes it. */
export function putDesign(id: string, entry: Omit<StoredDesign, 'id'> | null): Promise<void> {
  return put(designList, id, entry && { ...entry, id });
}

export function putArmy(id: string, entry: Omit<StoredArmy, 'id'> | null): Promise<void> {
  return put(armyList, id, entry && { ...entry, id });
}

export function undoDelete(entry: StoredEntry): Promise<void> {
  store.setState(({ deleted }) => ({ deleted: deleted.filter((each) => each !== entry) }));
  // Another tab's edit may have brought its id back into use.
  const isTaken = [...designList.entries, ...armyList.entries].some(({ id }) => id === entry.id);
  const id = isTaken ? newEntryId() : entry.id;
  return 'design' in entry ? putDesign(id, entry) : putArmy(id, entry);
}

whenHostIsBack(() => {
  const { status, failure } = useLibrary.getState();
  if (status === 'failed') void readLibrary();
  if (failure) void save();
});

/** Makes the browser ask before it leaves a page that holds changes which could not be stored. */
export function guardUnsavedChanges(): void {
  addEventListener('beforeunload', (leaving) => {
    if (store.getState().failure) leaving.preventDefault();
  });
}
