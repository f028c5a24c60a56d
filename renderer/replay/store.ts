/** The replay or rehearsal that is on screen. `screening.ts` writes it; everything else reads it. */
import { create } from 'zustand';
import type { Replay } from '../../sim/replay/format.ts';
import type { BattleView, ExpeditionView } from '../../sim/api/expeditionView.ts';
import type { Reel } from '../../sim/replay/battleList.ts';

export type Feature =
  | { kind: 'replay'; replay: Replay }
  /** `prep` is the player's view of the real match. */
  | { kind: 'rehearsal'; prep: ExpeditionView; seat: number };

export interface Screening {
  film: (Feature & { reels: Reel[] }) | null;
  /** A film is being played through for the first time. */
  isLoading: boolean;
  reel: number;
  /** Of the reel's battle. It runs a little past the end, where the last moment is held. */
  tick: number;
  isPlaying: boolean;
  speed: BattleView['speed'];
}

export const useScreening = create<Screening>(() => ({
  film: null,
  isLoading: false,
  reel: 0,
  tick: 0,
  isPlaying: false,
  speed: 1,
}));

export function isRehearsing({ film }: Screening): boolean {
  return film?.kind === 'rehearsal';
}
