/** The coming wave as the bot sees it: who takes which way, and how much each matters. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { kitOfPenned } from '../../expedition/queries/looks.ts';
import { routesOf, type Route } from '../../expedition/queries/routes.ts';
import type { SeatView } from '../../api/expeditionView.ts';
import type { WaveGroup } from '../../api/waveGroup.ts';

export interface Column extends Pick<Route, 'tiles' | 'locomotion'> {
  /** Its part of the whole wave, from 0 to 1. */
  share: number;
  /** It halts this many steps before the beacon. */
  standoff: number;
}

/** The boss is the fight, however many come with it. */
const BOSS_WEIGHT = 30;

export function columnsOf(ruleset: Ruleset, { layout, wave }: SeatView): Column[] {
  // A leak costs by the head, and a kill by the threat.
  const weighted = wave.groups.map((group) => ({
    ...group,
    count: (group.count * (1 + (ruleset.enemies.get(group.enemy).threat * (group.scale ?? 100)) / 100)) / 2,
  }));
  const standoffOf = ({ enemy }: WaveGroup) => kitOfPenned(ruleset, enemy).brain.standoff;
  const marching = [...new Set(weighted.map(standoffOf))].flatMap((standoff) => {
    const groups = weighted.filter((group) => standoffOf(group) === standoff);
    return routesOf(ruleset, { layout, wave: { ...wave, groups, boss: null } }).map((route) => ({
      standoff,
      ...route,
      // A nest stays where it stands.
      tiles: route.role === 'nest' ? route.tiles.slice(0, 1) : route.tiles,
    }));
  });
  const bosses = routesOf(ruleset, { layout, wave: { ...wave, groups: [] } }).map(
    ({ tiles }) => ({ tiles, locomotion: 'walker', enemies: BOSS_WEIGHT, standoff: 0 }) as const,
  );
  const all = [...marching, ...bosses];
  const total = all.reduce((sum, { enemies }) => sum + enemies, 0);
  return all.map(({ tiles, locomotion, enemies, standoff }) => ({
    tiles,
    locomotion,
    standoff,
    share: enemies / total,
  }));
}
