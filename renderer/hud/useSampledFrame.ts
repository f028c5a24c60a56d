import { useEffect, useState } from 'react';
import type { Frame } from '../../sim/battle/view/frame.ts';
import { frameStore } from '../store/frames.ts';
import { boardViewOf, useMatch } from '../store/match.ts';

const SAMPLE_MS = 250;

/** The running battle's latest frame, four times a second. Null outside a battle and before its first frame. */
export function useSampledFrame(): Frame | null {
  const battle = useMatch((state) => boardViewOf(state)?.battle?.id);
  const [sample, setSample] = useState(() => frameStore.getState().latest);
  useEffect(() => {
    if (battle === undefined) return undefined;
    const timer = setInterval(() => setSample(frameStore.getState().latest), SAMPLE_MS);
    return () => clearInterval(timer);
  }, [battle]);
  return sample && sample.battle === battle ? sample.frame : null;
}
