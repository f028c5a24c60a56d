import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useState } from 'react';
import type { Camera } from 'three';
import type { Layout } from '../../sim/board/layout.ts';
import { useSettings } from '../store/settings.ts';
import { FormationRenderer, type Formation } from './FormationRenderer.ts';
import { ALLOWANCES } from './quality.ts';
import { World } from './world/World.tsx';

interface FormationSceneProps {
  layout: Layout;
  formation: Formation;
  camera: Camera;
}

/** Machines that stand on a board in a panel. It takes no input, and draws only when they change. */
export function FormationScene({ layout, formation, camera }: FormationSceneProps) {
  const quality = useSettings((settings) => settings.quality);
  const isLow = quality === 'low';
  return (
    <Canvas
      flat
      frameloop="demand"
      shadows={isLow ? false : 'percentage'}
      dpr={[1, ALLOWANCES[quality].pixelRatio]}
      gl={{ antialias: true, alpha: false }}
      style={{ pointerEvents: 'none' }}
    >
      <World
        {...{ layout, quality }}
        biome="meadow"
        seed="formation"
        platforms={[]}
        openGates={[]}
        reducedMotion
      />
      <FormationLoop {...{ layout, formation, camera }} />
    </Canvas>
  );
}

function FormationLoop({ layout, formation, camera }: FormationSceneProps) {
  const [renderer] = useState(() => new FormationRenderer());
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => () => renderer.dispose(), [renderer]);
  useLayoutEffect(() => {
    renderer.show(layout.plateau, formation);
    invalidate();
  }, [renderer, layout, formation, camera, invalidate]);
  useFrame(({ gl, scene }) => gl.render(scene, camera), 1);
  return <primitive object={renderer} />;
}
