import { useMemo } from 'react';
import { finalStats } from '../../../../sim/blueprint/stats.ts';
import { isInShape } from '../../../../sim/board/range.ts';
import { sameTile, type Tile } from '../../../../sim/board/tile.ts';
import { START_ZONE, type Army, type ArmyUnit } from '../../../../sim/workshop/army.ts';
import { faultsOfDesign, kitOfDesign } from '../../../../sim/workshop/design.ts';
import type { Action } from '../../../input/actions.ts';
import { onAction } from '../../../input/dispatcher.ts';
import { Button } from '../../../kit/Button.tsx';
import { Icon } from '../../../kit/Icon.tsx';
import { ICONS } from '../../../kit/icons.ts';
import { useMeasured } from '../../../kit/useMeasured.ts';
import { TILE_PIXELS } from '../../../scene/camera/groundView.ts';
import type { Formation } from '../../../scene/FormationRenderer.ts';
import { FormationScene } from '../../../scene/FormationScene.tsx';
import { shownRuleset } from '../../../shownRuleset.ts';
import { nameOfDesign, workshop } from '../../../text/workshop.ts';
import { drags } from '../../../kit/drag.ts';
import { WORKSHOP_ICONS } from '../icons.ts';
import { DesignPicture } from '../Pictures.tsx';
import { unitOn, withUnitMoved, withUnitTurned, ZONE_TILES } from './formation.ts';
import { formationView, ZONE_LAYOUT } from './formationView.ts';
import styles from './FormationBoard.module.css';

const FOCUS_STEPS: [Action, number][] = [
  ['focusLeft', -1],
  ['focusRight', 1],
  ['focusUp', -START_ZONE.width],
  ['focusDown', START_ZONE.width],
];

interface FormationBoardProps {
  army: Army;
  selected: number | null;
  onSelect: (unit: number | null) => void;
  onChange: (army: Army) => void;
}

/** The tile that something was dropped on, if it was one of a formation board's. */
export function tileOfDrop(target: string | null): Tile | undefined {
  return ZONE_TILES.find((tile) => dropName(tile) === target);
}

function dropName({ x, z }: Tile): string {
  return `tile ${x} ${z}`;
}

/**
 * An army on its start zone, as large as its parent allows. A unit is dragged, or tapped and sent to a free tile.
 * The selected one has a button that turns it.
 */
export function FormationBoard({ army, selected, onSelect, onChange }: FormationBoardProps) {
  const chosen = selected === null ? undefined : army.units[selected];
  const formation = useMemo(() => formationOf(army, chosen), [army, chosen]);
  const [room, measure] = useMeasured();
  const view = useMemo(() => room && formationView(room), [room]);
  const tap = (tile: Tile, unit: number | null) => {
    if (unit === null && chosen && selected !== null) onChange(withUnitMoved(army, selected, tile));
    else onSelect(unit);
  };
  const carry = (unit: number) =>
    drags({
      onDrop: (target) => {
        const tile = tileOfDrop(target);
        onSelect(unit);
        if (tile) onChange(withUnitMoved(army, unit, tile));
      },
    });

  const turnAt = chosen && view?.pointOf({ x: chosen.tile.x + 0.5, z: chosen.tile.z + 0.5 });

  return (
    <div
      ref={measure}
      className={styles.room}
      onClick={({ target, currentTarget }) => target === currentTarget && onSelect(null)}
    >
      {view && <FormationScene layout={ZONE_LAYOUT} formation={formation} camera={view.camera} />}
      <div
        className={styles.board}
        style={{ '--columns': START_ZONE.width, '--tile': `${TILE_PIXELS}px`, transform: view?.transform }}
        role="group"
        aria-label={workshop('army.formation')}
        ref={moveFocusByActions}
      >
        {ZONE_TILES.map((tile, index) => {
          const unit = unitOn(army, tile);
          const occupant = unit === null ? undefined : army.units[unit];
          return (
            <button
              key={index}
              type="button"
              className={styles.tile}
              tabIndex={sameTile(tile, chosen?.tile ?? { x: 0, z: 0 }) ? 0 : -1}
              aria-label={labelOf(tile, occupant)}
              aria-pressed={occupant && occupant === chosen}
              data-drop={dropName(tile)}
              onClick={() => tap(tile, unit)}
              onPointerDown={unit === null ? undefined : carry(unit)}
            >
              {occupant && (
                <>
                  <span className={styles.carried} data-picture>
                    <DesignPicture design={occupant} size={96} />
                  </span>
                  {faultsOfDesign(shownRuleset(), occupant).length > 0 && (
                    <Icon of={ICONS.warning} className={styles.warning} />
                  )}
                </>
              )}
            </button>
          );
        })}
      </div>
      {turnAt && selected !== null && (
        <Button
          className={styles.turn}
          style={{ left: turnAt.x, top: turnAt.y }}
          tone="gold"
          size="small"
          icon={WORKSHOP_ICONS.turn}
          aria-label={workshop('army.turn')}
          shortcut="turn"
          onClick={() => onChange(withUnitTurned(army, selected))}
        />
      )}
      <p className={styles.front}>{workshop('army.front')}</p>
    </div>
  );
}

function formationOf({ units }: Army, chosen: ArmyUnit | undefined): Formation {
  return {
    machines: units.map((unit) => ({ ...unit, look: kitOfDesign(shownRuleset(), unit).look })),
    overlay: { blobs: [['cover', ZONE_TILES.filter(coverOf(chosen))]], squares: [] },
  };
}

function coverOf(unit: ArmyUnit | undefined): (tile: Tile) => boolean {
  if (!unit) return () => false;
  const kit = kitOfDesign(shownRuleset(), unit);
  const { weapons } = finalStats(shownRuleset(), kit, kit.modifiers);
  return ({ x, z }) =>
    weapons.some(({ cover }) => isInShape(cover, unit.facing, x - unit.tile.x, z - unit.tile.z));
}

function labelOf({ x, z }: Tile, unit: ArmyUnit | undefined): string {
  const place = { column: x + 1, row: z + 1 };
  return unit
    ? workshop('army.takenTile', {
        ...place,
        name: nameOfDesign(unit),
        facing: workshop(`army.facings.${unit.facing}`),
      })
    : workshop('army.freeTile', place);
}

function moveFocusByActions(board: HTMLDivElement): () => void {
  const moveFocus = (step: number) => {
    const tiles = [...board.querySelectorAll<HTMLElement>('[data-drop]')];
    tiles[tiles.findIndex((tile) => tile === document.activeElement) + step]?.focus();
  };
  const options = { repeats: true, when: () => board.contains(document.activeElement) };
  const stops = FOCUS_STEPS.map(([action, step]) => onAction(action, () => moveFocus(step), options));
  return () => stops.forEach((stop) => stop());
}
