import { useFrame, useThree } from '@react-three/fiber';
import { useEffect, useRef } from 'react';
import { useDirector } from '../director/store.ts';
import { useInteraction } from '../store/interaction.ts';
import { useSettings } from '../store/settings.ts';
import type { BadgeCanvas } from './badges/BadgeCanvas.ts';
import { projection } from './camera/projection.ts';
import { useOrbit } from './camera/orbit.ts';
import { noteFrame } from './frameStats.ts';
import { useHand } from './input/hand.ts';
import type { Pointers } from './input/Pointers.ts';
import { useFramePainter } from './picture/useFramePainter.ts';
import type { SceneSource } from './board/source.ts';
import type { BoardRenderer } from './BoardRenderer.ts';
import { useNamedIcons } from '../kit/namedIconStore.ts';

/** The first frame after a rest counts as this long, and none as longer than `LONGEST_FRAME`. */
const FIRST_FRAME = 1 / 60;
const LONGEST_FRAME = 0.5;
const HOVER_SECONDS = 0.1;

/** A change to one of these, or to the source, wakes the loop. */
const WAKERS = [useNamedIcons, useInteraction, useSettings, useOrbit, useHand, useDirector];

interface FrameLoopProps {
  source: SceneSource;
  boardRenderer: BoardRenderer;
  pointers: Pointers;
  badgeCanvas: BadgeCanvas;
  onContextLost: () => void;
}

/** The frame loop. It runs while something moves, and sleeps until a store changes. */
export function FrameLoop({ source, boardRenderer, pointers, badgeCanvas, onContextLost }: FrameLoopProps) {
  const invalidate = useThree((state) => state.invalidate);
  const scene = useThree((state) => state.scene);
  const canvas = useThree((state) => state.gl.domElement);
  const painter = useFramePainter();
  const loop = useRef({ isRunning: false, sinceHover: 0 });

  useEffect(() => {
    const wake = () => invalidate();
    const stop = new AbortController();
    canvas.addEventListener('webglcontextlost', onContextLost, { signal: stop.signal });
    const stops = [source.store, ...WAKERS].map((store) => store.subscribe(wake));
    // The renderer outlives a canvas, so it is lent to the scene and not handed to React.
    scene.add(boardRenderer);
    wake();
    return () => {
      stop.abort();
      stops.forEach((unsubscribe) => unsubscribe());
      scene.remove(boardRenderer);
    };
  }, [source, invalidate, scene, canvas, boardRenderer, onContextLost]);

  useFrame((state, delta) => {
    const began = performance.now();
    const wasRunning = loop.current.isRunning;
    const seconds = wasRunning ? Math.min(delta, LONGEST_FRAME) : FIRST_FRAME;
    loop.current.isRunning = boardRenderer.play(seconds, state.size, badgeCanvas);
    if (state.camera !== projection.camera)
      state.set({ camera: Object.assign(projection.camera, { manual: true }) });
    painter.paint(state.scene, projection.camera, useSettings.getState().quality);
    noteFrame(state.gl, boardRenderer, performance.now() - began, wasRunning ? delta : null);

    loop.current.sinceHover += seconds;
    if (loop.current.sinceHover > HOVER_SECONDS || !loop.current.isRunning) {
      loop.current.sinceHover = 0;
      pointers.refresh();
    }
    if (loop.current.isRunning) invalidate();
  }, 1);

  return null;
}
