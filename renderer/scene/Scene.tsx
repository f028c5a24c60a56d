import { Canvas } from '@react-three/fiber';
import { useCallback, useEffect, useMemo, useRef, useState } from 'react';
import { useStore } from 'zustand';
import { useInteraction } from '../store/interaction.ts';
import { useSettings } from '../store/settings.ts';
import { t } from '../text/i18n.ts';
import { BadgeCanvas } from './badges/BadgeCanvas.ts';
import { CameraButtons } from './camera/CameraButtons.tsx';
import { rayThrough } from './camera/projection.ts';
import { FrameLoop } from './FrameLoop.tsx';
import { CursorMark } from './input/CursorMark.tsx';
import { FacingWheel } from './input/FacingWheel.tsx';
import { useHand } from './input/hand.ts';
import { listenToActions } from './input/boardControls.ts';
import { Pointers } from './input/Pointers.ts';
import { SwapOffer } from './input/SwapOffer.tsx';
import { TileTip } from './input/TileTip.tsx';
import { clearStaleInteraction } from './input/staleInteraction.ts';
import { MomentCard } from './moments/MomentCard.tsx';
import { exposeProbe } from './probe.ts';
import { canvasOptionsFor } from './picture/canvasOptions.ts';
import { QualityGauge } from './QualityGauge.tsx';
import styles from './Scene.module.css';
import { Scenery } from './Scenery.tsx';
import { SiteMarks } from './SiteMarks.tsx';
import type { BoardSource } from './board/source.ts';
import { BoardRenderer } from './BoardRenderer.ts';

/** A driver that has just been reset would refuse a new context. */
const DRIVER_REST_MS = 1500;

/** The one canvas behind the HUD: the source's board, or the flight over the world while it has none. */
export function Scene({ source }: { source: BoardSource }) {
  const quality = useSettings((state) => state.quality);
  const takesInput = useStore(source.store, ({ board }) => board !== null && !board.nextSites);
  const surface = useRef<HTMLDivElement>(null);
  const [boardRenderer] = useState(() => new BoardRenderer());
  const [pointers] = useState(() => new Pointers((point) => boardRenderer.pick(rayThrough(point))));
  const [badges, setBadges] = useState<HTMLCanvasElement | null>(null);
  const badgeCanvas = useMemo(() => badges && new BadgeCanvas(badges), [badges]);
  const [contextsLost, setContextsLost] = useState(0);
  const replaceContext = useCallback(() => {
    setTimeout(() => setContextsLost((count) => count + 1), DRIVER_REST_MS);
  }, []);

  useEffect(() => {
    if (!surface.current) return undefined;
    exposeProbe(source, boardRenderer);
    const stops = [
      boardRenderer.follow(source),
      clearStaleInteraction(source),
      pointers.listen(source, surface.current),
      listenToActions(source, surface.current, (ray) => boardRenderer.pick(ray)),
    ];
    return () => stops.forEach((stop) => stop());
  }, [source, boardRenderer, pointers]);
  useEffect(() => () => boardRenderer.dispose(), [boardRenderer]);

  const isLow = quality === 'low';
  return (
    <>
      <div
        ref={surface}
        className={styles.surface}
        role="application"
        aria-label={t('scene:board')}
        inert={!takesInput}
        tabIndex={0}
        data-cursor={useCursor()}
      >
        {/* A new canvas replaces a lost context, and one that should smooth its edges otherwise. */}
        <Canvas
          key={`${isLow} ${contextsLost}`}
          {...canvasOptionsFor(quality)}
          style={{ pointerEvents: 'none' }}
        >
          <Scenery source={source} />
          <QualityGauge />
          {badgeCanvas && (
            <FrameLoop
              source={source}
              boardRenderer={boardRenderer}
              pointers={pointers}
              badgeCanvas={badgeCanvas}
              onContextLost={replaceContext}
            />
          )}
        </Canvas>
        <canvas ref={setBadges} className={styles.badges} data-badges />
      </div>
      <MomentCard />
      <Controls source={source} />
    </>
  );
}

function useCursor(): 'grabbing' | 'pointer' | undefined {
  return useInteraction(({ gesture, hovered }) => {
    if (gesture.kind === 'dragging') return 'grabbing';
    return hovered ? 'pointer' : undefined;
  });
}

function Controls({ source }: { source: BoardSource }) {
  const board = useStore(source.store, (state) => state.board);
  const gesture = useInteraction((state) => state.gesture);
  const swap = useHand((state) => state.swap);
  if (!board) return null;
  if (board.nextSites) return <SiteMarks plateau={board.layout.plateau} sites={board.nextSites} />;
  return (
    <>
      <CursorMark board={board} />
      <CameraButtons board={board} />
      {(gesture.kind === 'facing' || gesture.kind === 'facingReserve') && (
        <FacingWheel source={source} board={board} gesture={gesture} />
      )}
      {gesture.kind === 'none' && !swap && <TileTip board={board} />}
      {gesture.kind === 'none' && swap && <SwapOffer source={source} board={board} swap={swap} />}
    </>
  );
}
