import { terrainAt } from '../../../sim/board/terrain.ts';
import { sameTile, type Tile } from '../../../sim/board/tile.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { isSameSubject, useInteraction } from '../../store/interaction.ts';
import { t } from '../../text/i18n.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { project } from '../camera/projection.ts';
import styles from '../Scene.module.css';
import { useAnchor } from './useAnchor.ts';

/** Terrain, a nest or an outpost explains itself while the pointer or the tile cursor is on its tile, or after a tap. */
export function TileTip({ board: { layout, objective } }: { board: ShownBoard }) {
  const tile = useInteraction((state) => state.hoveredTile);
  // The tip would cover what a machine that was just selected can reach, and its card names the terrain.
  const isOnSelected = useInteraction(
    ({ hovered, selected }) => hovered?.kind === 'piece' && isSameSubject(hovered, selected),
  );
  if (!tile || isOnSelected) return null;
  const terrain = terrainAt(shownRuleset(), layout.plateau, tile);
  const entries = [
    ...(objective && sameTile(objective.tile, tile) ? [`objectives.${objective.id}`] : []),
    ...(terrain ? [`terrain.${terrain.id}`] : []),
  ];
  // Toward the middle of the board, where it stays clear of the HUD.
  const isBelow =
    project(tile.x, 0, tile.z).y < project(layout.plateau.width / 2, 0, layout.plateau.depth / 2).y;
  return entries.length > 0 && <Tip key={entries.join()} tile={tile} entries={entries} isBelow={isBelow} />;
}

function Tip({ tile, entries, isBelow }: { tile: Tile; entries: string[]; isBelow: boolean }) {
  const ref = useAnchor(tile, 0);
  return (
    <div ref={ref} role="tooltip" className={styles.tip} data-below={isBelow}>
      {entries.map((entry) => (
        <p key={entry}>
          <strong>{t(`campaign:${entry}.name`)}</strong>
          {t(`campaign:${entry}.help`)}
        </p>
      ))}
    </div>
  );
}
