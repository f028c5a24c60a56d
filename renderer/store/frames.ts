/** Battle frames arrive too often for React, so the scene listens here and the HUD samples. */
import { createStore } from 'zustand/vanilla';
import type { BattleEvent, Frame } from '../../sim/battle/view/frame.ts';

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

/** What the picture of a running battle has just shown. A key frame or a jump ahead brings no events. */
export interface PlayedEvents {
  events: BattleEvent[];
  frame: Frame;
  /** Of the field, in tiles. */
  width: number;
}

export const playheadStore = createStore<{ passed: PlayedEvents | null }>(() => ({ passed: null }));
