import { useMemo } from 'react';
import type { Layout } from '../../../sim/board/layout.ts';
import { squareAt } from '../../../sim/board/plateau.ts';
import { terrainAt } from '../../../sim/board/terrain.ts';
import { sameTile, type Facing, type Tile } from '../../../sim/board/tile.ts';
import type { Drawing, DrawnMap } from '../../../sim/drawing/drawing.ts';
import type { Tool } from '../../../sim/drawing/edits.ts';
import { useMeasured } from '../../kit/useMeasured.ts';
import { TILE_PIXELS } from '../../scene/camera/groundView.ts';
import { MapScene } from '../../scene/MapScene.tsx';
import { edgeOfGate } from '../../scene/world/gates.ts';
import { ownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { editorText } from '../../text/editor.ts';
import { boardView, layoutOf, routesOfDrawing } from './boardView.ts';
import styles from './PaintBoard.module.css';
import { usePainting } from './usePainting.ts';
import type { Stroking } from './useStroke.ts';

interface PaintBoardProps {
  drawing: Pick<Drawing, 'map' | 'wave'>;
  tool: Tool;
  stroking: Stroking;
  /** Those that the map check objects to. */
  marked: Tile[];
}

/** The 3D board, under a clear grid that takes the pointer and the keys. */
export function PaintBoard({ drawing: { map, wave }, tool, stroking, marked }: PaintBoardProps) {
  const [room, measure] = useMeasured();
  const layout = layoutOf(map);
  const view = useMemo(() => room && boardView(room, layoutOf(map).plateau), [room, map]);
  const routes = useMemo(() => routesOfDrawing({ map, wave }), [map, wave]);
  const { cursor, gridProps, cellProps } = usePainting(
    layout.plateau,
    tool,
    stroking,
    view?.isTurned ?? false,
  );

  return (
    <div ref={measure} className={styles.room}>
      {view && (
        <MapScene
          layout={layout}
          biome={map.biome}
          routes={routes}
          camera={view.camera}
          isTurned={view.isTurned}
        />
      )}
      <div
        role="grid"
        aria-label={editorText('board.label')}
        className={styles.grid}
        style={{ '--tile': `${TILE_PIXELS}px`, transform: view?.transform }}
        {...gridProps}
      >
        {map.rows.map((row, z) => (
          <div key={z} role="row">
            {Array.from(row, (_, x) => {
              const tile = { x, z };
              return (
                <div
                  key={x}
                  role="gridcell"
                  className={styles.tile}
                  tabIndex={sameTile(tile, cursor) ? 0 : -1}
                  aria-label={editorText('board.tile', {
                    column: x + 1,
                    row: z + 1,
                    what: whatIsOn(map, tile),
                  })}
                  data-square={squareAt(layout.plateau, x, z)}
                  data-landmark={edgeOfLandmark(layout, tile)}
                  data-marked={marked.some((each) => sameTile(each, tile)) || undefined}
                  {...cellProps(tile)}
                />
              );
            })}
          </div>
        ))}
      </div>
      {view &&
        map.gates.map((gate, index) => {
          const { x: left, y: top } = view.pointOf(gate);
          return (
            <b key={index} className={styles.gateNumber} style={{ left, top }} aria-hidden>
              {index + 1}
            </b>
          );
        })}
    </div>
  );
}

/** The edge that a gate or the beacon on this tile stands on. */
function edgeOfLandmark(layout: Layout, tile: Tile): Facing | undefined {
  if (layout.gates.some((gate) => sameTile(gate, tile))) return edgeOfGate(layout, tile);
  return layout.beacons.some((beacon) => sameTile(beacon, tile)) ? 'west' : undefined;
}

function whatIsOn(map: DrawnMap, tile: Tile): string {
  const { plateau, beacons } = layoutOf(map);
  const gate = map.gates.findIndex((each) => sameTile(each, tile));
  if (gate >= 0) return editorText('wave.gateNumber', { gate: gate + 1 });
  if (beacons.some((each) => sameTile(each, tile))) return editorText('tools.beacon.name');
  const terrain = terrainAt(ownRuleset(), plateau, tile);
  return terrain
    ? nameOf('terrain', terrain.id)
    : editorText(`tools.${squareAt(plateau, tile.x, tile.z) ?? 'air'}.name`);
}
