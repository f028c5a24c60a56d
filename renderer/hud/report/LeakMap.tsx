import { routesOf } from '../../../sim/expedition/queries/routes.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { ui } from '../../text/ui.ts';
import { MapPicture } from '../map/MapPicture.tsx';
import type { LeakBoard } from './leakBoard.ts';
import styles from './LeakMap.module.css';
import { kitOfLeak } from './words.ts';

/** Flyers are drawn beside the middle of their tiles, since their way and the walkers' often share some. */
const AIR_OFFSET = 0.25;

/** The ways of a battle's leaks over a seat's board, between the machines that should have stopped them. */
export function LeakMap({ layout, biome, pieces, leaks, ways }: LeakBoard) {
  const routes = routesOf(shownRuleset(), { layout, wave: { groups: ways, boss: null, openGates: [] } });
  return (
    <div className={styles.map}>
      <MapPicture layout={layout} biome={biome}>
        {routes.map(({ locomotion, tiles }, index) => {
          const aside = locomotion === 'flyer' ? AIR_OFFSET : 0;
          const points = tiles.map(({ x, z }) => `${x},${z - aside}`).join(' ');
          return (
            <g key={index} className={styles.way} data-locomotion={locomotion}>
              <polyline points={points} />
              <polyline points={points} />
            </g>
          );
        })}
        {pieces.map(
          ({ id, place }) =>
            place.on === 'board' && (
              <circle key={id} className={styles.machine} cx={place.tile.x} cy={place.tile.z} r={0.3} />
            ),
        )}
        {layout.gates.map(({ x, z }, gate) => {
          const count = leaks.filter((leak) => leak.gate === gate && kitOfLeak(leak)).length;
          return (
            count > 0 && (
              <text key={gate} className={styles.count} x={x - 0.6} y={z}>
                {ui('wave.count', { count })}
              </text>
            )
          );
        })}
      </MapPicture>
    </div>
  );
}
