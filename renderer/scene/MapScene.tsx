import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useLayoutEffect, useState } from 'react';
import type { Camera } from 'three';
import type { Biome } from '../../content/schema/terms.ts';
import type { Layout } from '../../sim/board/layout.ts';
import type { Route } from '../../sim/expedition/queries/routes.ts';
import { useSettings } from '../store/settings.ts';
import { paintRoute } from './overlays/routes.ts';
import { Brush } from './paint/Brush.ts';
import { canvasOptionsFor } from './picture/canvasOptions.ts';
import { useFramePainter } from './picture/useFramePainter.ts';
import { World } from './world/World.tsx';

interface MapSceneProps {
  layout: Layout;
  biome: Biome;
  routes: Route[];
  camera: Camera;
  isTurned: boolean;
}

/** An empty board with its routes, in a panel. It takes no input, and draws only when they change. */
export function MapScene({ layout, biome, routes, camera, isTurned }: MapSceneProps) {
  const quality = useSettings((settings) => settings.quality);
  return (
    <Canvas key={String(quality === 'low')} {...canvasOptionsFor(quality)} style={{ pointerEvents: 'none' }}>
      <World
        {...{ layout, biome, quality }}
        seed="editor"
        platforms={[]}
        hasSquareGates={isTurned}
        reducedMotion
      />
      <MapLoop {...{ layout, routes, camera }} />
    </Canvas>
  );
}

function MapLoop({ layout, routes, camera }: Pick<MapSceneProps, 'layout' | 'routes' | 'camera'>) {
  const [brush] = useState(() => new Brush());
  const painter = useFramePainter();
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => () => brush.dispose(), [brush]);
  useLayoutEffect(() => {
    const seatArea = { west: 0, width: layout.plateau.width, mirrored: false };
    for (const route of routes) paintRoute(brush, { seatArea, layout }, route, 1, 0);
    brush.flush();
    invalidate();
  }, [brush, layout, routes, camera, invalidate]);
  useFrame(({ scene }) => painter.paint(scene, camera, useSettings.getState().quality), 1);
  return <primitive object={brush} />;
}
