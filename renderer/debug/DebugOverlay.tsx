import { useEffect, useState } from 'react';
import { squareAt } from '../../sim/board/plateau.ts';
import { useAction } from '../input/useAction.ts';
import { Button } from '../kit/Button.tsx';
import { watchDebug } from '../net/client.ts';
import { useShownBoard } from '../sources/shownBoardStore.ts';
import { drawnFrames } from '../scene/frameStats.ts';
import { useConnection } from '../store/connection.ts';
import { useInteraction } from '../store/interaction.ts';
import { useSettings, changeSettings } from '../store/settings.ts';
import { t } from '../text/i18n.ts';
import { saveBugReport } from './bugReport.ts';
import styles from './DebugOverlay.module.css';
import { FrameGraph } from './FrameGraph.tsx';
import { Layers, LayerSwitches, sampleLayers } from './Layers.tsx';

const SAMPLE_MS = 250;

/** Its key works on every screen, dialogs included. While it is hidden nothing is measured, and the host sends nothing for it. */
export function DebugOverlay() {
  const isShown = useSettings((settings) => settings.debugOverlay);
  useAction('debug', () => changeSettings({ debugOverlay: !isShown }), { layer: 'overlay' });
  return isShown ? <Figures /> : null;
}

function sample() {
  const now = performance.now();
  const lastSecond = drawnFrames.filter(({ at }) => now - at < 1000);
  const busy = lastSecond.flatMap(({ interval }) => interval ?? []);
  const recent = lastSecond.length > 0 ? lastSecond : drawnFrames.slice(-1);
  const last = drawnFrames.at(-1);
  const { debug, ping, bytesPerSecond } = useConnection.getState();
  const figures = {
    fps: busy.length > 0 ? Math.round(1000 / mean(busy)) : lastSecond.length,
    script: last && mean(recent.map(({ script }) => script)).toFixed(1),
    calls: last?.calls,
    triangles: last?.triangles,
    tick: debug?.tick,
    sim: debug?.microsPerTick?.toFixed(0),
    units: debug?.units,
    seed: debug?.seed,
    hash: debug?.hash,
    ping: ping?.toFixed(1),
    traffic: Math.round(bytesPerSecond),
    tile: tileUnderPointer(),
  };
  return { figures, frames: [...drawnFrames], layers: sampleLayers() };
}

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function tileUnderPointer(): string | undefined {
  const tile = useInteraction.getState().hoveredTile;
  const plateau = useShownBoard.getState().board?.layout.plateau;
  if (!tile || !plateau) return undefined;
  return `${tile.x}, ${tile.z} ${t(`debug:squares.${squareAt(plateau, tile.x, tile.z) ?? 'platform'}`)}`;
}

function Figures() {
  const [{ figures, frames, layers }, setSample] = useState(sample);
  useEffect(() => {
    const stopWatching = watchDebug();
    const timer = setInterval(() => setSample(sample), SAMPLE_MS);
    return () => {
      stopWatching();
      clearInterval(timer);
      drawnFrames.length = 0;
    };
  }, []);
  return (
    <>
      <Layers sample={layers} />
      <aside className={styles.overlay} aria-label={t('debug:name')}>
        <FrameGraph frames={frames} />
        <dl className={styles.figures}>
          {Object.entries(figures).map(([name, value]) => (
            <div key={name} data-figure={name}>
              <dt>{t(`debug:figures.${name}`)}</dt>
              <dd>{value ?? t('debug:unknown')}</dd>
            </div>
          ))}
        </dl>
        <LayerSwitches />
        <Button className={styles.report} size="small" onClick={() => void saveBugReport()}>
          {t('replay:bugReport')}
        </Button>
      </aside>
    </>
  );
}
