import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useState } from 'react';
import { BadgeCanvas } from '../../../scene/badges/BadgeCanvas.ts';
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
  const badgeCanvas = useMemo(() => badges && new BadgeCanvas(badges), [badges]);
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
        {badgeCanvas && <Player recording={recording} badgeCanvas={badgeCanvas} />}
      </Canvas>
      <canvas ref={setBadges} className={styles.badges} />
    </>
  );
}

function Player({ recording, badgeCanvas }: { recording: Recording; badgeCanvas: BadgeCanvas }) {
  const [show] = useState(() => new TrialShow());
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => () => show.dispose(), [show]);
  useEffect(() => invalidate(), [recording, invalidate]);
  useFrame(({ gl, scene, size }, delta) => {
    if (show.play(recording, Math.min(delta, LONGEST_FRAME), size, badgeCanvas)) invalidate();
    gl.render(scene, show.camera);
  }, 1);
  return <primitive object={show} />;
}
