/** What the scene is handed to show. It does not know whether that is a match, a replay, a rehearsal or the range. */
import type { StoreApi } from 'zustand';
import type { Command } from '../../../sim/api/commands.ts';
import type { UnitCard } from '../../../sim/battle/view/unitCard.ts';
import type { Answer } from '../../../sim/validation/refusal.ts';
import type { Pose } from '../../models/pose.ts';
import type { ReceivedFrame } from '../../store/frames.ts';
import type { ShownBoard, ShownField } from './shownBoard.ts';

export interface SceneState<Board extends ShownField = ShownField> {
  /** Any part of it may change at any time, the map included. Null shows the title's world. */
  board: Board | null;
  /** Each frame of the battle, in turn. */
  latest: ReceivedFrame | null;
  /** Of the unit that is being inspected, for its range. */
  card: UnitCard | null;
}

export interface SceneSource<Board extends ShownField = ShownField> {
  store: Pick<StoreApi<SceneState<Board>>, 'getState' | 'getInitialState' | 'subscribe'>;
  /** Changes the pose of each unit in battle, just before it is drawn. */
  restyle?: (pose: Pose) => void;
  /** For a source that keeps time by the frames that are drawn. Returns whether more is to come. */
  advance?: (seconds: number) => boolean;
}

/** A source with seats and pieces, which the player can point at. */
export interface BoardSource extends SceneSource<ShownBoard> {
  /** Takes the commands that the player gives on the board. */
  send: (command: Command) => Promise<Answer>;
}
