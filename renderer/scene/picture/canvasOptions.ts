import type { Quality } from '../../store/settings.ts';
import { ALLOWANCES } from '../quality.ts';

/** The pixels that low draws in a desktop's window. A smaller screen may spend as many, and so is sharp on low too. */
const LOW_PIXELS = 1280 * 720;

function pixelRatioFor(quality: Quality, screenArea: number): number {
  return Math.max(ALLOWANCES[quality].pixelRatio, Math.sqrt(LOW_PIXELS / screenArea));
}

/** What a `Canvas` needs for a quality. It must be replaced when that changes to or from low. */
export function canvasOptionsFor(quality: Quality) {
  const isLow = quality === 'low';
  return {
    flat: true,
    frameloop: 'demand',
    shadows: isLow ? false : 'percentage',
    dpr: [1, pixelRatioFor(quality, innerWidth * innerHeight)] satisfies [number, number],
    gl: { antialias: !isLow, alpha: false },
  } as const;
}
