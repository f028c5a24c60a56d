/** Battle frames arrive too often for React, so the scene listens here and the HUD samples. */
import { createStore } from 'zustand/vanilla';
import type { Frame } from '../../sim/battle/view/frame.ts';

export interface ReceivedFrame {
  /** The battle's id and the field's index, as in the view. */
  battle: number;
  field: number;
  frame: Frame;
  /** On the `performance.now()` clock. */
  receivedAt: number;
  /** It follows no earlier frame: draw it as it is, and replay nothing. */
  isKey: boolean;
}

export const frameStore = createStore<{ latest: ReceivedFrame | null }>(() => ({ latest: null }));
