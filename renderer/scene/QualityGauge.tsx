import { useFrame } from '@react-three/fiber';
import { useState } from 'react';
import { forcedQuality, useSettings, type Quality, changeSettings } from '../store/settings.ts';
import { judgeQuality } from './firstQuality.ts';

/** On a first run, keeps frames coming and times them until it can say what this computer should draw. */
export function QualityGauge() {
  const tried = useSettings(({ quality, isQualityChosen }) =>
    isQualityChosen || forcedQuality ? null : quality,
  );
  return tried && <Trial key={tried} quality={tried} />;
}

function Trial({ quality }: { quality: Quality }) {
  const [frames] = useState<number[]>([]);
  useFrame(({ invalidate }, seconds) => {
    frames.push(seconds * 1000);
    const verdict = judgeQuality(quality, frames);
    if (verdict) changeSettings(verdict);
    else invalidate();
  });
  return null;
}
