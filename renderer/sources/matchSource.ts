import { send } from '../net/client.ts';
import type { BoardSource } from '../scene/board/source.ts';
import { useShownBoard } from './shownBoardStore.ts';

/** A live match, whose commands go to its host. */
export const matchSource: BoardSource = { store: useShownBoard, send };
