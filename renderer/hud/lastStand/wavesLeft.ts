import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';

/** Of a bargain's waves, those that come before the final assault. */
export function wavesLeft({ round, rounds }: ExpeditionView, waves: number): number {
  return Math.min(waves, rounds - round);
}
