import type { Leak } from '../../../sim/battle/outcome/outcome.ts';
import { routesOf } from '../../../sim/expedition/queries/routes.ts';
import { GATES } from '../../../sim/expedition/waves.ts';
import { at } from '../../../sim/lookup.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { useMatch } from '../../store/match.ts';
import { ui } from '../../text/ui.ts';
import { MapPicture } from '../map/MapPicture.tsx';
import styles from './LeakMap.module.css';
import { kitOfLeak } from './words.ts';

/** Flyers are drawn beside the middle of their tiles, since their way and the walkers' often share some. */
const AIR_OFFSET = 0.25;

/** The ways of these leaks over a seat's board as it stands, between the machines that should have stopped them. */
export function LeakMap({ seat, leaks }: { seat: number; leaks: readonly Leak[] }) {
  const view = useMatch((match) => match.view);
  if (!view || leaks.length === 0) return null;
  const { layout, pieces } = at(view.seats, seat);
  const groups = leaks
    .filter(kitOfLeak)
    .map(({ enemy, gate }) => ({ enemy, gate: gate % GATES.length, count: 1, second: 0, bounty: 0 }));
  const routes = routesOf(shownRuleset(), { layout, wave: { groups, boss: null, openGates: [] } });
  const map = {
    rows: layout.plateau.rows,
    biome: view.briefing.biome,
    beacon: at(layout.beacons, 0).z,
    gates: layout.gates.map(({ z }) => z),
  };
  return (
    <div className={styles.map}>
      <MapPicture map={map}>
        {routes.map(({ gate, locomotion, tiles }) => {
          const aside = locomotion === 'flyer' ? AIR_OFFSET : 0;
          const points = tiles.map(({ x, z }) => `${x},${z - aside}`).join(' ');
          return (
            <g key={`${gate} ${locomotion}`} className={styles.way} data-locomotion={locomotion}>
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
          const count = groups.filter((group) => group.gate === gate).length;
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
