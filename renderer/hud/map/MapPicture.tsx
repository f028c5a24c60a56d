import type { ReactNode } from 'react';
import type { Biome } from '../../../content/schema/terms.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import { squareAt, SYMBOLS, tilesOf, type Square } from '../../../sim/board/plateau.ts';
import { terrainAt, terrainOn } from '../../../sim/board/terrain.ts';
import { sameTile, type Tile } from '../../../sim/board/tile.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { ui } from '../../text/ui.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Term, Word } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { describeTerrain, nameOf, paragraph } from '../../text/describe/index.ts';
import styles from './MapPicture.module.css';

const LEGEND = ['hole', 'obstacle', 'perch'] as const;

interface MapProps {
  layout: Layout;
  biome: Biome;
}

/** A board from above. Its children are SVG shapes to lay over it, in tiles: 0, 0 is the middle of the first. */
export function MapPicture({ layout, biome, children }: MapProps & { children?: ReactNode }) {
  const { plateau } = layout;
  return (
    <div className={styles.tiles} data-biome={biome} style={{ '--width': plateau.width }} aria-hidden>
      {tilesOf(plateau).map((tile, index) => {
        const mark = markOn(layout, tile);
        return (
          <span
            key={index}
            className={styles.square}
            data-square={squareAt(plateau, tile.x, tile.z)}
            data-terrain={terrainAt(shownRuleset(), plateau, tile)?.id}
            data-odd={(tile.x + tile.z) % 2 === 1 || undefined}
          >
            {mark && <Icon of={ICONS[mark]} className={styles[mark]} />}
          </span>
        );
      })}
      <svg className={styles.overlay} viewBox={`-0.5 -0.5 ${plateau.width} ${plateau.depth}`}>
        {children}
      </svg>
    </div>
  );
}

/** One square, as large as its parent. */
export function Swatch({ biome, square, terrain }: { biome: Biome; square?: Square; terrain?: string }) {
  return (
    <span className={styles.swatch} data-biome={biome}>
      <span className={styles.square} data-square={square} data-terrain={terrain} />
    </span>
  );
}

function markOn({ beacons, gates, objective }: Layout, tile: Tile) {
  if (beacons.some((beacon) => sameTile(beacon, tile))) return 'beacon';
  if (gates.some((gate) => sameTile(gate, tile))) return 'gate';
  return objective && sameTile(objective, tile) ? 'objective' : null;
}

/** It names only what this board has. */
export function MapLegend({ layout, biome }: MapProps) {
  const squares = LEGEND.filter((square) => layout.plateau.rows.some((row) => row.includes(SYMBOLS[square])));
  return (
    <div className={styles.legend} data-biome={biome}>
      {(['beacon', 'gate'] as const).map((word) => (
        <Word key={word} word={word}>
          <Icon of={ICONS[word]} className={styles[word]} />
          {ui(`glossary.${word}.name`)}
        </Word>
      ))}
      {squares.map((square) => (
        <Word key={square} word={square}>
          <span className={styles.square} data-square={square} />
          {ui(`glossary.${square}.name`)}
        </Word>
      ))}
      <TerrainTerms layout={layout} />
    </div>
  );
}

export function TerrainLegend({ layout, biome }: MapProps) {
  return (
    <div className={styles.legend} data-biome={biome}>
      <TerrainTerms layout={layout} />
    </div>
  );
}

function TerrainTerms({ layout }: Pick<MapProps, 'layout'>) {
  return terrainOn(shownRuleset(), layout.plateau).map(({ terrain: { id } }) => (
    <Term key={id} tip={<Tip title={nameOf('terrain', id)}>{paragraph(describeTerrain(id))}</Tip>}>
      <span className={styles.square} data-terrain={id} />
      {nameOf('terrain', id)}
    </Term>
  ));
}
