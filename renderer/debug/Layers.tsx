import type { Vector3Like } from 'three';
import { useDirector } from '../director/store.ts';
import { Button } from '../kit/Button.tsx';
import { project } from '../scene/camera/lens.ts';
import { useStage } from '../scene/stage/store.ts';
import { useConnection } from '../store/connection.ts';
import { frameStore } from '../store/frames.ts';
import { useInteraction } from '../store/interaction.ts';
import { t } from '../text/i18n.ts';
import styles from './Layers.module.css';
import { DRAW_LAYER, LAYERS, type Doodle, type Layer } from './doodles.ts';
import { drawn, useDebug } from './store.ts';

export function LayerSwitches() {
  const layers = useDebug((state) => state.layers);
  const toggle = (layer: Layer) =>
    useDebug.setState({
      layers: layers.includes(layer) ? layers.filter((on) => on !== layer) : [...layers, layer],
    });
  return (
    <div className={styles.switches} role="group" aria-label={t('debug:layers.name')}>
      {LAYERS.map((layer) => (
        <Button key={layer} size="small" aria-pressed={layers.includes(layer)} onClick={() => toggle(layer)}>
          {t(`debug:layers.${layer}`)}
        </Button>
      ))}
    </div>
  );
}

export function sampleLayers(): [Layer, Doodle[]][] {
  const { stage } = useStage.getState();
  if (!stage) return [];
  const sources = {
    stage,
    actors: drawn.actors,
    minds: useConnection.getState().debug?.minds[frameStore.getState().latest?.field ?? 0] ?? [],
    hoveredTile: useInteraction.getState().hoveredTile,
    direction: useDirector.getState().direction,
  };
  return useDebug.getState().layers.map((layer) => [layer, DRAW_LAYER[layer](sources)]);
}

export function Layers({ sample }: { sample: [Layer, Doodle[]][] }) {
  const onScreen = ({ x, y, z }: Vector3Like) => project(x, y, z);
  return (
    <svg className={styles.layers} aria-hidden>
      {sample.map(([layer, doodles]) => (
        <g key={layer} data-layer={layer}>
          {doodles.map((doodle, index) =>
            'line' in doodle ? (
              <polyline
                key={index}
                className={styles[doodle.tone]}
                points={doodle.line
                  .map(onScreen)
                  .map(({ x, y }) => `${x},${y}`)
                  .join(' ')}
              />
            ) : (
              <text key={index} className={styles[doodle.tone]} {...onScreen(doodle.at)}>
                {doodle.words}
              </text>
            ),
          )}
        </g>
      ))}
    </svg>
  );
}
