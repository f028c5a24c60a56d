/** Which of the panels that fold is open. On a large screen only a battle folds them; on a phone they always fold. */
import { create } from 'zustand';
import { endGesture, isAimingAtBoard, select, useInteraction } from '../../store/interaction.ts';
import { readOnly } from '../../store/readOnly.ts';
import { clearPreview } from '../shop/preview.ts';

export type SheetName = 'shop' | 'army' | 'wave' | 'rules' | 'bonds' | 'team';

const store = create<{ open: SheetName | null }>(() => ({ open: null }));

const useSheets = readOnly(store);

export function openSheet(open: SheetName | null): void {
  store.setState({ open });
}

/** Lets go of whatever has taken the open sheet's place. */
export function closeCard(): void {
  if (isAimingAtBoard(useInteraction.getState().gesture)) endGesture();
  select(null);
  clearPreview();
}

export function chooseSheet(open: SheetName | null): void {
  closeCard();
  openSheet(open);
}

/** A card takes the open sheet's place, and a hand on the board folds it away. It is back when they are gone. */
export function useShownSheet(): SheetName | 'card' | null {
  const open = useSheets((sheets) => sheets.open);
  return useInteraction(({ selected, gesture }) => {
    // The shop asks which item to replace.
    if (gesture.kind === 'replacing') return 'shop';
    if (selected || gesture.kind === 'refitting') return 'card';
    return isAimingAtBoard(gesture) ? null : open;
  });
}
