import type { BoardSource } from '../scene/board/source.ts';
import { matchSource } from './matchSource.ts';

/** A rehearsal is drawn as ghosts, so that it is not taken for the real battle. */
export const rehearsalSource: BoardSource = {
  ...matchSource,
  restyle: (pose) => {
    pose.ghost = true;
  },
};
