import type { Side } from '../../../sim/board/tile.ts';
import { COLOURS, type ColourName } from '../paint/palette.ts';

/** What a side does is cool if it is the player's and warm if it is hostile, so that a glance tells whose it is. */
const TONES = {
  main: ['friend', 'foe'],
  hot: ['charge', 'fire'],
  pale: ['friendLight', 'foeLight'],
  mending: ['mint', 'foeLight'],
} as const satisfies Record<string, [ColourName, ColourName]>;

export type Tone = keyof typeof TONES;

export function toneOf(side: Side, tone: Tone): number {
  return COLOURS[TONES[tone][side]];
}
