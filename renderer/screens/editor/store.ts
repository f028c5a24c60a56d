/** The player's drawings. Every change is saved as it is made. */
import { create } from 'zustand';
import { DRAWING_LIMITS, type Drawing } from '../../../sim/drawing/drawing.ts';
import { DRAWINGS, type StoredDrawing } from '../../../sim/stored/drawings.ts';
import type { NetRefusal } from '../../../sim/validation/netRefusal.ts';
import { showHint } from '../../kit/notices.ts';
import { whenHostIsBack } from '../../net/storedDocument.ts';
import { newEntryId, StoredList } from '../../net/storedList.ts';
import { readOnly } from '../../store/readOnly.ts';
import { editorText } from '../../text/editor.ts';
import { emptyHistory, recorded, redone, undone, type History } from '../workshop/history.ts';
import type { Undoing } from '../workshop/useHistory.ts';

export const TABS = ['map', 'wave', 'squad', 'finish'] as const;
export type Tab = (typeof TABS)[number];

interface Drawings {
  isRead: boolean;
  readFailure: NetRefusal | null;
  entries: StoredDrawing[];
  /** What this page has deleted and can put back, the latest last. */
  deleted: StoredDrawing[];
  /** How many saves are under way. */
  saving: number;
  /** Why a change is not stored yet. It is tried again with the next, and when the host is back. */
  failure: NetRefusal | null;
  /** These two are here so that they outlast a play-through. The histories are by entry. */
  histories: Record<string, History<Drawing>>;
  tab: Tab;
}

const store = create<Drawings>(() => ({
  isRead: false,
  readFailure: null,
  entries: [],
  deleted: [],
  saving: 0,
  failure: null,
  histories: {},
  tab: 'map',
}));

export const useDrawings = readOnly(store);

const list = new StoredList(DRAWINGS, () => showHint(editorText('inTwoTabs')));

export async function readDrawings(): Promise<void> {
  const readFailure = await list.read();
  store.setState(({ isRead }) => ({ isRead: isRead || !readFailure, readFailure, entries: list.entries }));
}

async function save(): Promise<void> {
  store.setState(({ saving }) => ({ saving: saving + 1, entries: list.entries }));
  const failure = await list.save();
  store.setState(({ saving }) => ({ saving: saving - 1, failure, entries: list.entries }));
}

function put(id: string, drawing: Drawing | null): void {
  list.put(id, drawing && { id, drawing });
  void save();
}

/** Gives its id, or null if there is no room for it. */
export function addDrawing(drawing: Drawing): string | null {
  if (list.entries.length >= DRAWING_LIMITS.kept) {
    showHint(editorText('list.full', { limit: DRAWING_LIMITS.kept }));
    return null;
  }
  const id = newEntryId();
  put(id, drawing);
  return id;
}

export function deleteDrawing(entry: StoredDrawing): void {
  store.setState(({ deleted }) => ({ deleted: [...deleted, entry] }));
  put(entry.id, null);
}

export function undoDelete(entry: StoredDrawing): void {
  if (addDrawing(entry.drawing) === null) return;
  store.setState(({ deleted }) => ({ deleted: deleted.filter((each) => each !== entry) }));
}

function step(id: string, { history, value }: { history: History<Drawing>; value: Drawing }): void {
  store.setState(({ histories }) => ({ histories: { ...histories, [id]: history } }));
  put(id, value);
}

function historyOf(id: string): History<Drawing> {
  return store.getState().histories[id] ?? emptyHistory();
}

/** Changes of one `run`, such as the letters of a name, are undone together. */
export function editDrawing({ id, drawing }: StoredDrawing, changes: Partial<Drawing>, run?: string): void {
  const value = { ...drawing, ...changes };
  if (JSON.stringify(value) !== JSON.stringify(drawing))
    step(id, { value, history: recorded(historyOf(id), drawing, run ?? null) });
}

export function undoingOf({ id, drawing }: StoredDrawing): Undoing {
  const [undo, redo] = [undone, redone].map((take) => {
    const taken = take(historyOf(id), drawing);
    return taken ? () => step(id, taken) : undefined;
  });
  return { undo, redo };
}

export function showTab(tab: Tab): void {
  store.setState({ tab });
}

whenHostIsBack(() => {
  const { readFailure, failure } = store.getState();
  if (readFailure) void readDrawings();
  if (failure) void save();
});

addEventListener('beforeunload', (leaving) => {
  const { saving, failure } = store.getState();
  if (saving > 0 || failure) leaving.preventDefault();
});
