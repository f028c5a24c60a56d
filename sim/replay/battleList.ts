/** Battles that can be watched from any tick: those of a replay, or a rehearsal. */
import type { BattleOutcome } from '../battle/outcome/outcome.ts';
import type { Match } from '../match/match.ts';
import type { BattleKind, RoundRecord } from '../api/expeditionView.ts';

/** What a battle meant for one seat, beside its outcome. */
export type Settlement = Pick<RoundRecord['seats'][number], 'challenges' | 'salvage' | 'help'>;

export interface RecordedBattle {
  round: number;
  kind: BattleKind;
  outcome: BattleOutcome;
  /** By seat. Known only of a battle that an Expedition has settled. */
  settled?: Settlement[] | undefined;
}

/** As much of a match as a spectator needs. `advance` is one tick of its battle, orders included. */
export type PlaybackMatch = Pick<
  Match,
  'state' | 'seed' | 'battle' | 'advance' | 'view' | 'fieldOf' | 'card'
>;

export interface BattleList {
  battles: RecordedBattle[];
  /** A fresh copy of the match, as that battle begins. */
  matchAtStartOf(battleIndex: number): PlaybackMatch;
}
