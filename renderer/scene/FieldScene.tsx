import { Canvas, useFrame, useThree } from '@react-three/fiber';
import { useEffect, useMemo, useState } from 'react';
import { useStore } from 'zustand';
import { useSettings } from '../store/settings.ts';
import { BadgeCanvas } from './badges/BadgeCanvas.ts';
import type { SceneSource } from './board/source.ts';
import { FieldRenderer } from './FieldRenderer.ts';
import { useFramePainter } from './picture/useFramePainter.ts';
import { canvasOptionsFor } from './picture/canvasOptions.ts';
import styles from './Scene.module.css';
import { World } from './world/World.tsx';

/** A slow frame slows the battle down, so that none of it is skipped. */
const LONGEST_FRAME = 0.2;

/** A source's battle in a panel, from a fixed camera and with no input. */
export function FieldScene({ source }: { source: SceneSource }) {
  const quality = useSettings((settings) => settings.quality);
  const field = useStore(source.store, ({ board }) => board);
  const [badges, setBadges] = useState<HTMLCanvasElement | null>(null);
  const badgeCanvas = useMemo(() => badges && new BadgeCanvas(badges), [badges]);
  if (!field) return null;
  const { layout, platforms, biome, seed, openGates } = field;
  return (
    <>
      <Canvas key={String(quality === 'low')} {...canvasOptionsFor(quality)}>
        <World {...{ layout, platforms, biome, seed, openGates, quality }} reducedMotion />
        {badgeCanvas && <FieldLoop source={source} badgeCanvas={badgeCanvas} />}
      </Canvas>
      <canvas ref={setBadges} className={styles.badges} />
    </>
  );
}

function FieldLoop({ source, badgeCanvas }: { source: SceneSource; badgeCanvas: BadgeCanvas }) {
  const [renderer] = useState(() => new FieldRenderer());
  const painter = useFramePainter();
  const invalidate = useThree((state) => state.invalidate);
  useEffect(() => () => renderer.dispose(), [renderer]);
  useEffect(() => {
    const stops = [renderer.follow(source), source.store.subscribe(() => invalidate())];
    invalidate();
    return () => stops.forEach((stop) => stop());
  }, [renderer, source, invalidate]);
  useFrame(({ scene, size }, delta) => {
    if (renderer.play(Math.min(delta, LONGEST_FRAME), size, badgeCanvas)) invalidate();
    painter.paint(scene, renderer.camera, useSettings.getState().quality);
  }, 1);
  return <primitive object={renderer} />;
}
