/** What the picture of a running battle has just shown, for the sound to follow. */
import { create } from 'zustand';
import type { BattleEvent, Frame, UnitFrame } from '../../sim/battle/view/frame.ts';
import { readOnly } from './readOnly.ts';

/** A key frame or a jump ahead brings no events. */
export interface PlayedEvents {
  events: BattleEvent[];
  frame: Frame;
  /** Those that died in these events. The frame may no longer list them. */
  fallen?: UnitFrame[];
  /** Of the field, in tiles. */
  width: number;
}

const store = create<{ passed: PlayedEvents | null }>(() => ({ passed: null }));

export const playheadStore = readOnly(store);

export function reportPlayed(passed: PlayedEvents): void {
  store.setState({ passed });
}
