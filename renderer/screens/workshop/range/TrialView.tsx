import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useState } from 'react';
import { Sheet } from '../../../scene/badges/Sheet.ts';
import { ALLOWANCES } from '../../../scene/quality.ts';
import { World } from '../../../scene/world/World.tsx';
import { useSettings } from '../../../store/settings.ts';
import styles from './Range.module.css';
import type { Recording } from './recording.ts';
import { TrialShow } from './TrialShow.ts';

/** A slow frame slows the trial down, so that none of it is skipped. */
const LONGEST_FRAME = 0.2;

export function TrialView({ recording }: { recording: Recording }) {
  const quality = useSettings((settings) => settings.quality);
  const [badges, setBadges] = useState<HTMLCanvasElement | null>(null);
  const sheet = useMemo(() => badges && new Sheet(badges), [badges]);
  const isLow = quality === 'low';
  return (
    <>
      <Canvas
        flat
        frameloop="demand"
        shadows={isLow ? false : 'percentage'}
        dpr={[1, ALLOWANCES[quality].pixelRatio]}
        gl={{ antialias: !isLow, alpha: false }}
      >
        <World
          layout={recording.layout}
          platforms={[]}
          biome="meadow"
          seed="range"
          quality={quality}
          reducedMotion
        />
        {sheet && <Player recording={recording} sheet={sheet} />}
      </Canvas>
      <canvas ref={setBadges} className={styles.badges} />
    </>
  );
}

function Player({ recording, sheet }: { recording: Recording; sheet: Sheet }) {
  const [show] = useState(() => new TrialShow());
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => () => show.dispose(), [show]);
  useEffect(() => invalidate(), [recording, invalidate]);
  useFrame(({ gl, scene, size }, delta) => {
    if (show.play(recording, Math.min(delta, LONGEST_FRAME), size, sheet)) invalidate();
    gl.render(scene, show.camera);
  }, 1);
  return <primitive object={show} />;
}
