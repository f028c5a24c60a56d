/** Where in the map editor the player is. It lasts through a reload, and stays open behind a match that it began. */
import { create } from 'zustand';
import { useConnection } from './connection.ts';
import { useMatch } from './match.ts';
import { readOnly } from './readOnly.ts';
import { useRoom } from './room.ts';

const KEY = 'last-plateau/editor';

/** The id of a drawing, empty for the list of them, or null if the editor is closed. */
type Place = string | null;

const store = create<{ place: Place }>(() => ({ place: inTab((storage) => storage.getItem(KEY)) }));

export const useEditor = readOnly(store);

export function openEditor(place = ''): void {
  store.setState({ place });
  inTab((storage) => storage.setItem(KEY, place));
}

export function closeEditor(): void {
  store.setState({ place: null });
  inTab((storage) => storage.removeItem(KEY));
}

/** Whether the editor is on screen. */
export function useIsEditing(): boolean {
  const isOpen = useEditor(({ place }) => place !== null);
  const hasLanded = useConnection(({ status }) => status !== 'connecting');
  const isInRoom = useRoom(({ room }) => room !== null);
  const isInMatch = useMatch(({ view, skirmish }) => (view ?? skirmish) !== null);
  return isOpen && hasLanded && !isInRoom && !isInMatch;
}

/** A browser may deny a page its storage. A reload then leads to the title. */
function inTab<Result>(act: (storage: Storage) => Result): Result | null {
  try {
    return act(sessionStorage);
  } catch {
    return null;
  }
}
