/** Battle frames arrive too often for React, so the scene's source listens here and the HUD samples. */
import { create } from 'zustand';
import type { Frame } from '../../sim/battle/view/frame.ts';
import { readOnly } from './readOnly.ts';

export interface ReceivedFrame {
  /** The battle's id and the field's index, as in the view. */
  battle: number;
  field: number;
  frame: Frame;
  /** It follows no earlier frame: draw it as it is, and replay nothing. */
  isKey: boolean;
}

const store = create<{ latest: ReceivedFrame | null }>(() => ({ latest: null }));

export const frameStore = readOnly(store);

/** Null when no battle is on screen any more. */
export function showFrame(latest: ReceivedFrame | null): void {
  if (latest !== store.getState().latest) store.setState({ latest });
}
