import type { Tile } from '../../../sim/board/tile.ts';
import { kitOfPenned } from '../../../sim/expedition/queries/looks.ts';
import { bossGateOf, type Route } from '../../../sim/expedition/queries/routes.ts';
import type { BoardSeat, WaveGroup } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { Platform } from '../world/platforms.ts';
import { platformTiles } from './arrangement.ts';

/** All of one kind that come through one gate. `second` is when the first of them does. */
type Pack = WaveGroup;

export type PennedPack = Pack & { tile: Tile };

/** A pack would rather stand further behind its own gate than in the next row. */
const SIDESTEP_COST = 2.5;
/** A boss would hide whoever stood beside it, so those tiles are taken last. */
const BESIDE_BOSS_COST = 100;

export function packsOf({ wave, layout }: Pick<BoardSeat, 'wave' | 'layout'>): Pack[] {
  const packs: Pack[] = [];
  for (const group of wave.groups.toSorted((a, b) => a.second - b.second)) {
    const pack = packs.find(({ enemy, gate }) => enemy === group.enemy && gate === group.gate);
    if (pack) pack.count += group.count;
    else packs.push({ ...group });
  }
  if (wave.boss === null) return packs;
  return [{ enemy: wave.boss, count: 1, gate: bossGateOf(layout), second: 0, bounty: 0 }, ...packs];
}

/** Each pack takes the free tile nearest to its gate, the earliest first. */
export function assignPenTiles(packs: Pack[], pen: Platform, gates: Tile[]): PennedPack[] {
  let free = platformTiles(pen);
  let boss: Tile | undefined;
  const isBesideBoss = ({ x, z }: Tile) => boss && Math.abs(x - boss.x) <= 1 && Math.abs(z - boss.z) <= 1;
  return packs.flatMap((pack) => {
    const gate = gates[pack.gate] ?? pen;
    const cost = (tile: Tile) =>
      Math.abs(tile.x - gate.x) +
      Math.abs(tile.z - gate.z) * SIDESTEP_COST +
      (isBesideBoss(tile) ? BESIDE_BOSS_COST : 0);
    const [tile, ...others] = free.toSorted((a, b) => cost(a) - cost(b));
    free = others;
    if (kitOfPenned(shownRuleset(), pack.enemy).look.kind === 'boss') boss = tile;
    return tile ? [{ ...pack, tile }] : [];
  });
}

export function isRouteOf({ enemy, gate }: Pack, route: Route): boolean {
  const { look, locomotion } = kitOfPenned(shownRuleset(), enemy);
  return look.kind === 'boss'
    ? route.boss
    : !route.boss && route.gate === gate && route.locomotion === locomotion;
}
