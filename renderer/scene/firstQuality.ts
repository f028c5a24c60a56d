import type { Quality, Settings } from '../store/settings.ts';

/** A frame that keeps up with a 60 Hz screen, and one that gives under 35 frames a second. */
const SMOOTH_MS = 19;
const SLOW_MS = 29;

/** Each judgement waits for the shaders and the land, and then for enough frames or enough time. */
const WARM_UP = { frames: 4, ms: 700 };
const SAMPLE = { frames: 5, ms: 1200 };

/** Null until the frames so far, in milliseconds, say enough. Medium is tried first, and high only if it is smooth. */
export function judgeQuality(
  quality: Quality,
  frames: number[],
): Pick<Settings, 'quality' | 'isQualityChosen'> | null {
  const sample = frames.slice(countFor(WARM_UP, frames));
  if (countFor(SAMPLE, sample) > sample.length) return null;
  const median = sample.toSorted((a, b) => a - b)[sample.length >> 1] ?? 0;
  if (quality === 'low' || (quality === 'medium' && median > SLOW_MS))
    return { quality: 'low', isQualityChosen: true };
  if (median > SMOOTH_MS) return { quality: 'medium', isQualityChosen: true };
  return { quality: 'high', isQualityChosen: quality === 'high' };
}

function countFor(need: typeof SAMPLE, frames: number[]): number {
  let elapsed = 0;
  const last = frames.findIndex((ms, index) => (elapsed += ms) >= need.ms && index + 1 >= need.frames);
  return last === -1 ? Infinity : last + 1;
}
