import { useFrame } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import { showHint } from '../kit/notices.ts';
import { forcedQuality, useSettings, type Quality, changeSettings } from '../store/settings.ts';
import { t } from '../text/i18n.ts';
import { judgeQuality } from './firstQuality.ts';
import { LateFrames } from './lateFrames.ts';

/** Finds the quality that this computer should draw, unless the address has fixed it. */
export function QualityGauge() {
  const quality = useSettings((settings) => settings.quality);
  const isChosen = useSettings((settings) => settings.isQualityChosen);
  const isInsistedOn = useSettings((settings) => settings.isQualityInsistedOn);
  if (forcedQuality) return null;
  if (!isChosen) return <Trial key={quality} quality={quality} />;
  return quality !== 'low' && !isInsistedOn && <StepDown key={quality} quality={quality} />;
}

/** On a first run, keeps frames coming and times them. */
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

/** Lowers the quality by a step, for this page only, when frames run late. */
function StepDown({ quality }: { quality: Quality }) {
  const [frames] = useState(() => new LateFrames());
  useEffect(() => {
    const stop = new AbortController();
    document.addEventListener('visibilitychange', () => frames.rest(), { signal: stop.signal });
    return () => stop.abort();
  }, [frames]);

  // After `FrameLoop`, which has by then asked for the next frame if it wants one.
  useFrame(({ internal }, seconds) => {
    const isLate = frames.note(seconds * 1000);
    if (internal.frames <= 1 || document.hidden) frames.rest();
    if (!isLate) return;
    const lower = quality === 'high' ? 'medium' : 'low';
    changeSettings({
      quality: lower,
      qualityLoweredFrom: useSettings.getState().qualityLoweredFrom ?? quality,
    });
    showHint(t('scene:qualityLowered', { quality: t(`settings:qualities.${lower}`) }));
  }, 2);
  return null;
}
