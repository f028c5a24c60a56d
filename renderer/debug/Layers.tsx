import type { Vector3Like } from 'three';
import { useDirector } from '../director/store.ts';
import { Button } from '../kit/Button.tsx';
import { project } from '../scene/camera/projection.ts';
import { useShownBoard } from '../sources/shownBoardStore.ts';
import { drawn } from '../scene/frameStats.ts';
import { useConnection } from '../store/connection.ts';
import { frameStore } from '../store/frames.ts';
import { useInteraction } from '../store/interaction.ts';
import { t } from '../text/i18n.ts';
import styles from './Layers.module.css';
import { DRAW_LAYER, LAYERS, type DebugShape, type Layer } from './debugShapes.ts';
import { toggleLayer, useDebug } from './store.ts';

export function LayerSwitches() {
  const layers = useDebug((state) => state.layers);
  return (
    <div className={styles.switches} role="group" aria-label={t('debug:layers.name')}>
      {LAYERS.map((layer) => (
        <Button
          key={layer}
          size="small"
          aria-pressed={layers.includes(layer)}
          onClick={() => toggleLayer(layer)}
        >
          {t(`debug:layers.${layer}`)}
        </Button>
      ))}
    </div>
  );
}

export function sampleLayers(): [Layer, DebugShape[]][] {
  const { board } = useShownBoard.getState();
  if (!board) return [];
  const sources = {
    board,
    actors: drawn.actors,
    minds: useConnection.getState().debug?.minds[frameStore.getState().latest?.field ?? 0] ?? [],
    hoveredTile: useInteraction.getState().hoveredTile,
    direction: useDirector.getState().direction,
  };
  return useDebug.getState().layers.map((layer) => [layer, DRAW_LAYER[layer](sources)]);
}

export function Layers({ sample }: { sample: [Layer, DebugShape[]][] }) {
  const onScreen = ({ x, y, z }: Vector3Like) => project(x, y, z);
  return (
    <svg className={styles.layers} aria-hidden>
      {sample.map(([layer, shapes]) => (
        <g key={layer} data-layer={layer}>
          {shapes.map((shape, index) =>
            'line' in shape ? (
              <polyline
                key={index}
                className={styles[shape.tone]}
                points={shape.line
                  .map(onScreen)
                  .map(({ x, y }) => `${x},${y}`)
                  .join(' ')}
              />
            ) : (
              <text key={index} className={styles[shape.tone]} {...onScreen(shape.at)}>
                {shape.words}
              </text>
            ),
          )}
        </g>
      ))}
    </svg>
  );
}
