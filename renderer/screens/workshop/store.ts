/** Where in the Workshop the player is. */
import { create } from 'zustand';
import type { Shared } from '../../../sim/protocol/sharing.ts';
import { newEntryId, putArmy, putDesign } from '../../store/library.ts';

export type ShelfKind = Shared['kind'];

/** An entry's editor by its id, or a shelf of the library. */
type Place = { design: string } | { army: string } | { shelf: ShelfKind };

export const useWorkshop = create<{ place: Place | null }>(() => ({ place: null }));

export function openWorkshop(place: Place = { shelf: 'design' }): void {
  useWorkshop.setState({ place });
}

export function closeWorkshop(): void {
  useWorkshop.setState({ place: null });
}

/** Adds it to the library, and opens its editor. */
export function beginEntry(entry: Shared): void {
  const id = newEntryId();
  if (entry.kind === 'design') void putDesign(id, { design: entry.design });
  else void putArmy(id, { army: entry.army });
  openWorkshop(entry.kind === 'design' ? { design: id } : { army: id });
}
