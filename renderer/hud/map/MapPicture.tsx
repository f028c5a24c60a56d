import type { ReactNode } from 'react';
import type { GameMap } from '../../../content/schema/maps.ts';
import type { SquareType } from '../../../content/schema/terms.ts';
import { ui } from '../../text/ui.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Word } from '../../kit/Term.tsx';
import styles from './MapPicture.module.css';

const SQUARES: Record<string, SquareType> = { '.': 'ground', o: 'hole', '#': 'obstacle', '^': 'perch' };
const LEGEND = ['hole', 'obstacle', 'perch'] as const;

interface MapPictureProps {
  map: Pick<GameMap, 'rows' | 'biome' | 'beacon'> & { gates: readonly number[] };
  /** SVG shapes to lay over it, in tiles: 0, 0 is the middle of the first. */
  children?: ReactNode;
}

/** A map from above. */
export function MapPicture({ map, children }: MapPictureProps) {
  const width = map.rows[0]?.length ?? 0;
  return (
    <div className={styles.tiles} data-biome={map.biome} style={{ '--width': width }} aria-hidden>
      {map.rows.flatMap((row, z) =>
        row.split('').map((sign, x) => (
          <span key={`${x},${z}`} className={styles.square} data-square={SQUARES[sign]}>
            {x === 0 && z === map.beacon && <Icon of={ICONS.beacon} className={styles.beacon} />}
            {x === width - 1 && map.gates.includes(z) && <Icon of={ICONS.gate} className={styles.gate} />}
          </span>
        )),
      )}
      <svg className={styles.overlay} viewBox={`-0.5 -0.5 ${width} ${map.rows.length}`}>
        {children}
      </svg>
    </div>
  );
}

export function MapLegend({ biome }: Pick<GameMap, 'biome'>) {
  return (
    <div className={styles.legend} data-biome={biome}>
      {(['beacon', 'gate'] as const).map((word) => (
        <Word key={word} word={word}>
          <Icon of={ICONS[word]} className={styles[word]} />
          {ui(`glossary.${word}.name`)}
        </Word>
      ))}
      {LEGEND.map((square) => (
        <Word key={square} word={square}>
          <span className={styles.square} data-square={square} />
          {ui(`glossary.${square}.name`)}
        </Word>
      ))}
    </div>
  );
}
