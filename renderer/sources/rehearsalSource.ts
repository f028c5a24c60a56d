import type { BoardSource } from '../scene/board/source.ts';
import { replaySource } from './replaySource.ts';

/** A rehearsal is drawn as ghosts, so that it is not taken for the real battle. */
export const rehearsalSource: BoardSource = {
  ...replaySource,
  restyle: (pose) => {
    pose.ghost = true;
  },
};
