import { create } from 'zustand';
import { readOnly } from '../../store/readOnly.ts';

const store = create(() => ({ isOpen: false }));

/** Whether the list of trials shows in place of the title. It stays open behind a trial that was begun from it. */
export const useTrialList = readOnly(store);

export function showTrials(isOpen: boolean): void {
  store.setState({ isOpen });
}
