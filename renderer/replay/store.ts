/** The replay or rehearsal that is on screen. `replayPlayer.ts` writes it; everything else reads it. */
import { create } from 'zustand';
import type { Ruleset } from '../../content/ruleset.ts';
import type { Replay } from '../../sim/replay/format.ts';
import type { BattleView, ExpeditionView } from '../../sim/api/expeditionView.ts';
import type { RecordedBattle } from '../../sim/replay/battleList.ts';

export type ReplaySource =
  | { kind: 'replay'; replay: Replay; ruleset: Ruleset }
  /** `prep` is the player's view of the real match. */
  | { kind: 'rehearsal'; prep: ExpeditionView; seat: number };

export interface ReplayPlayerState {
  loaded: (ReplaySource & { battles: RecordedBattle[] }) | null;
  /** A source is being played through for the first time. */
  isLoading: boolean;
  battleIndex: number;
  /** Of that battle. It runs a little past the end, where the last moment is held. */
  tick: number;
  isPlaying: boolean;
  speed: BattleView['speed'];
}

export const useReplayPlayer = create<ReplayPlayerState>(() => ({
  loaded: null,
  isLoading: false,
  battleIndex: 0,
  tick: 0,
  isPlaying: false,
  speed: 1,
}));

export function isRehearsing({ loaded }: ReplayPlayerState): boolean {
  return loaded?.kind === 'rehearsal';
}
