import type { Ruleset } from '../../../content/ruleset.ts';
import type { Locomotion } from '../../../content/schema/parts.ts';
import { routeFrom } from '../../board/flowField.ts';
import type { Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import type { SeatView } from '../../api/expeditionView.ts';
import type { WaveGroup } from '../../api/waveGroup.ts';
import { kitOfPenned } from './looks.ts';
import type { WaveRole } from '../../blueprint/kit.ts';
import { eastGatesOf, type Layout } from '../../board/layout.ts';

export interface Route {
  gate: number;
  locomotion: Locomotion;
  role?: WaveRole | undefined;
  /** From the gate to the beacon. A looter's goes by the outpost, a nest's is its brood's, and a thief's runs backward. */
  tiles: Tile[];
  /** How many enemies take it. */
  enemies: number;
  /** A boss strides over everything, so its route is drawn as a flyer's is, though it is on the ground. */
  boss: boolean;
}

/** The middle one of the east gates. */
export function bossGateOf(layout: Layout): number {
  return eastGatesOf(layout).length >> 1;
}

/** The tiles that a group sets out from, heads for, and ends at. */
export function stopsOf(layout: Layout, { gate, role }: Pick<WaveGroup, 'gate' | 'role'>): Tile[] {
  const [from, beacon] = [at(layout.gates, gate), at(layout.beacons, 0)];
  if (role === 'thief') return [beacon, from];
  if (role === 'nest') return [layout.objective ?? from, beacon];
  return role === 'looter' && layout.objective ? [from, layout.objective, beacon] : [from, beacon];
}

function wayThrough({ plateau }: Layout, stops: Tile[], locomotion: Locomotion): Tile[] | null {
  const legs = stops.slice(1).map((to, leg) => routeFrom(plateau, at(stops, leg), to, locomotion)?.slice(1));
  return legs.every((leg) => leg !== undefined) ? [at(stops, 0), ...legs.flat()] : null;
}

/** The ways that a seat's wave will take over its own board. */
export function routesOf(ruleset: Ruleset, { layout, wave }: Pick<SeatView, 'layout' | 'wave'>): Route[] {
  const routes: Route[] = [];
  const add = (route: Omit<Route, 'tiles'>) => {
    const tiles = wayThrough(layout, stopsOf(layout, route), route.locomotion);
    if (tiles) routes.push({ tiles, ...route });
  };
  for (const { enemy, gate, count, role } of wave.groups) {
    const { locomotion } = kitOfPenned(ruleset, enemy);
    const known = routes.find(
      (route) => route.gate === gate && route.locomotion === locomotion && route.role === role,
    );
    if (known) known.enemies += count;
    else add({ gate, locomotion, enemies: count, boss: false, ...(role && { role }) });
  }
  if (wave.boss !== null) add({ gate: bossGateOf(layout), locomotion: 'flyer', enemies: 1, boss: true });
  return routes;
}
