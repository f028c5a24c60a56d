import { useMemo, useState, type KeyboardEvent, type PointerEvent } from 'react';
import { isInside, squareAt, SYMBOLS } from '../../../sim/board/plateau.ts';
import { terrainAt } from '../../../sim/board/terrain.ts';
import { neighbour, sameTile, type Facing, type Tile } from '../../../sim/board/tile.ts';
import type { Drawing, DrawnMap } from '../../../sim/drawing/drawing.ts';
import type { Tool } from '../../../sim/drawing/edits.ts';
import { CURSOR_MOVES } from '../../input/actions.ts';
import { actionsOfKey, pressedKey } from '../../input/keys.ts';
import { useMeasured } from '../../kit/useMeasured.ts';
import { TILE_PIXELS } from '../../scene/camera/groundView.ts';
import { MapScene } from '../../scene/MapScene.tsx';
import { ownRuleset } from '../../shownRuleset.ts';
import { nameOf } from '../../text/describe/index.ts';
import { editorText } from '../../text/editor.ts';
import { boardView, layoutOf, routesOfDrawing } from './boardView.ts';
import styles from './PaintBoard.module.css';
import type { Stroking } from './useStroke.ts';

const ERASER = { kind: 'brush', symbol: SYMBOLS.ground } as const;
const RIGHT_BUTTON = 2;
/** The way on a turned board that each way on the screen shows. */
const TURNED: Record<Facing, Facing> = { north: 'east', east: 'south', south: 'west', west: 'north' };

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
  const { width, depth } = layout.plateau;
  const view = useMemo(() => room && boardView(room, layoutOf(map).plateau), [room, map]);
  const routes = useMemo(() => routesOfDrawing({ map, wave }), [map, wave]);
  const [wanted, setCursor] = useState<Tile>({ x: 1, z: map.beacon });
  const cursor = { x: Math.min(wanted.x, width - 1), z: Math.min(wanted.z, depth - 1) };

  const onPointerDown = (event: PointerEvent<HTMLElement>) => {
    const tile = tileUnder(event);
    if (!tile || !event.isPrimary) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    const erases = event.button === RIGHT_BUTTON;
    stroking.begin(erases ? { ...ERASER, isMirrored: tool.kind === 'brush' && tool.isMirrored } : tool, tile);
  };
  const onPointerMove = (event: PointerEvent<HTMLElement>) => {
    const tile = event.currentTarget.hasPointerCapture(event.pointerId) && tileUnder(event);
    if (tile) stroking.extend(tile);
  };
  const tap = (tile: Tile) => {
    stroking.begin(tool, tile);
    stroking.end();
  };
  const onKeyDown = (event: KeyboardEvent<HTMLElement>) => {
    const actions = actionsOfKey(pressedKey(event.nativeEvent), false);
    const facing = CURSOR_MOVES.find(({ action }) => actions.includes(action))?.facing;
    if (!facing && !actions.includes('pressTile')) return;
    event.preventDefault();
    if (!facing) return event.repeat ? undefined : tap(cursor);
    const next = neighbour(cursor, view?.isTurned ? TURNED[facing] : facing);
    if (!isInside(layout.plateau, next.x, next.z)) return;
    if (event.shiftKey) {
      stroking.begin(tool, cursor);
      stroking.extend(next);
    }
    event.currentTarget.querySelector<HTMLElement>(`[data-tile="${next.x} ${next.z}"]`)?.focus();
  };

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
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={({ isPrimary }) => isPrimary && stroking.end()}
        onPointerCancel={stroking.end}
        onContextMenu={(event) => event.preventDefault()}
        onKeyDown={onKeyDown}
        onKeyUp={({ key }) => key === 'Shift' && stroking.end()}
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
                  data-tile={`${x} ${z}`}
                  data-square={squareAt(layout.plateau, x, z)}
                  data-carries={
                    [...layout.beacons, ...map.gates].some((each) => sameTile(each, tile)) || undefined
                  }
                  data-marked={marked.some((each) => sameTile(each, tile)) || undefined}
                  onFocus={() => setCursor(tile)}
                  // A screen reader clicks with no pointer.
                  onClick={({ detail }) => detail === 0 && tap(tile)}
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

/** A drag's events all go to the grid, so their target does not tell. */
function tileUnder({ clientX, clientY }: PointerEvent): Tile | null {
  const [x, z] = document.elementFromPoint(clientX, clientY)?.getAttribute('data-tile')?.split(' ') ?? [];
  return x && z ? { x: Number(x), z: Number(z) } : null;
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
