import { create } from 'zustand';
import { readOnly } from '../store/readOnly.ts';

export type DialogId =
  | 'newRun'
  | 'challenges'
  | 'together'
  | 'codex'
  | 'room'
  | 'saves'
  | 'menu'
  | 'settings'
  | 'skirmishMenu'
  | 'briefing'
  | 'report'
  | 'teamPlan'
  | 'record'
  | 'packs'
  | 'replays'
  | 'replayResults';

const store = create<{ open: DialogId | null }>(() => ({ open: null }));

/** The dialog over the current screen. `screens/Router.tsx` says what each one draws. */
export const useDialog = readOnly(store);

export function openDialog(dialog: DialogId): void {
  store.setState({ open: dialog });
}

export function closeDialog(): void {
  store.setState({ open: null });
}
