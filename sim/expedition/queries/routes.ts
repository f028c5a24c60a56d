import type { Ruleset } from '../../../content/ruleset.ts';
import type { Locomotion } from '../../../content/schema/parts.ts';
import { routeFrom } from '../../board/flow.ts';
import type { Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import type { SeatView } from '../../api/expeditionView.ts';
import { kitOfPenned } from './looks.ts';

export interface Route {
  gate: number;
  locomotion: Locomotion;
  /** From the gate to the beacon. */
  tiles: Tile[];
  /** How many enemies take it. */
  enemies: number;
  /** A boss strides over everything, so its route is drawn as a flyer's is, though it is on the ground. */
  boss: boolean;
}

export const BOSS_GATE = 1;

/** The ways that a seat's wave will take over its own board. */
export function routesOf(ruleset: Ruleset, { layout, wave }: Pick<SeatView, 'layout' | 'wave'>): Route[] {
  const routes: Route[] = [];
  const add = (gate: number, locomotion: Locomotion, enemies: number, boss = false) => {
    const known = routes.find((route) => route.gate === gate && route.locomotion === locomotion);
    if (known && !boss) {
      known.enemies += enemies;
    } else {
      const tiles = routeFrom(layout.plateau, at(layout.gates, gate), at(layout.beacons, 0), locomotion);
      if (tiles) routes.push({ gate, locomotion, tiles, enemies, boss });
    }
  };
  for (const { enemy, gate, count } of wave.groups) add(gate, kitOfPenned(ruleset, enemy).locomotion, count);
  if (wave.boss !== null) add(BOSS_GATE, 'flyer', 1, true);
  return routes;
}
