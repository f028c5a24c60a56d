import type { BoardSource } from '../scene/board/source.ts';
import { useShownBoard } from './shownBoardStore.ts';

/** A replay is shown as a spectator would have seen it, and takes no commands. */
export const replaySource: BoardSource = {
  store: useShownBoard,
  send: () => Promise.resolve({ code: 'spectating' }),
};
