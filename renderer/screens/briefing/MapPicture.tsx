import type { GameMap } from '../../../content/schema/rust.ts';
import type { SquareType } from '../../../content/schema/terms.ts';
import { Icon } from '../../hud/kit/Icon.tsx';
import { ICONS } from '../../hud/kit/icons.ts';
import { Word } from '../../hud/kit/Term.tsx';
import { ui } from '../../text/ui.ts';
import styles from './MapPicture.module.css';

const SQUARES: Record<string, SquareType> = { '.': 'ground', o: 'hole', '#': 'obstacle', '^': 'perch' };
const LEGEND = ['hole', 'obstacle', 'perch'] as const;

/** A map from above, with its legend. */
export function MapPicture({ map }: { map: GameMap }) {
  const width = map.rows[0]?.length ?? 0;
  return (
    <div className={styles.map} data-biome={map.biome}>
      <div className={styles.tiles} style={{ '--width': width }} aria-hidden>
        {map.rows.flatMap((row, z) =>
          row.split('').map((sign, x) => (
            <span key={`${x},${z}`} data-square={SQUARES[sign]}>
              {x === 0 && z === map.beacon && <Icon of={ICONS.beacon} className={styles.beacon} />}
              {x === width - 1 && map.gates.includes(z) && <Icon of={ICONS.gate} className={styles.gate} />}
            </span>
          )),
        )}
      </div>
      <div className={styles.legend}>
        {(['beacon', 'gate'] as const).map((word) => (
          <Word key={word} word={word}>
            <Icon of={ICONS[word]} className={styles[word]} />
            {ui(`glossary.${word}.name`)}
          </Word>
        ))}
        {LEGEND.map((square) => (
          <Word key={square} word={square}>
            <span data-square={square} />
            {ui(`glossary.${square}.name`)}
          </Word>
        ))}
      </div>
    </div>
  );
}
