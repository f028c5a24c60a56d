import { create } from 'zustand';

export type DialogId =
  | 'newRun'
  | 'together'
  | 'codex'
  | 'room'
  | 'saves'
  | 'menu'
  | 'settings'
  | 'skirmishMenu'
  | 'briefing'
  | 'report'
  | 'replays'
  | 'replayResults';

/** The dialog over the current screen. `screens/Router.tsx` says what each one draws. */
export const useDialog = create<{ open: DialogId | null }>(() => ({ open: null }));

export function openDialog(dialog: DialogId): void {
  useDialog.setState({ open: dialog });
}

export function closeDialog(): void {
  useDialog.setState({ open: null });
}
