import { createStore } from 'zustand/vanilla';
import { TICKS_PER_SECOND } from '../../../../sim/measures.ts';
import type { SceneSource, SceneState } from '../../../scene/board/source.ts';
import type { Recording } from './recording.ts';

/** It plays on this long after its last frame, for the last shot to land and the dust to settle. */
const LINGER_TICKS = 2 * TICKS_PER_SECOND;

/** The scene's source for the range. It plays a recording once, giving each frame when a host would have. */
export function trialSource({ layout, frames }: Recording): SceneSource {
  const store = createStore<SceneState>(() => ({
    board: {
      layout,
      biome: 'meadow',
      seed: 'range',
      platforms: [],
      openGates: [],
      battle: { speed: 1 },
    },
    latest: null,
    card: null,
  }));
  let tick = 1;
  let given = 0;
  const advance = (seconds: number) => {
    if (given > 0) tick += seconds * TICKS_PER_SECOND;
    for (const frame of frames.slice(given)) {
      if (given > 0 && frame.tick > tick) break;
      const isKey = given++ === 0;
      store.setState({ latest: { battle: 0, field: 0, frame, isKey } });
    }
    return tick < (frames.at(-1)?.tick ?? 0) + LINGER_TICKS;
  };
  return { store, advance };
}
