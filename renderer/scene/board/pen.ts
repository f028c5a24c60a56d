import type { Layout } from '../../../sim/board/layout.ts';
import type { Tile } from '../../../sim/board/tile.ts';
import { kitOfPenned } from '../../../sim/expedition/queries/looks.ts';
import { bossGateOf, stopsOf, type Route } from '../../../sim/expedition/queries/routes.ts';
import { at } from '../../../sim/lookup.ts';
import type { BoardSeat, WaveView } from '../../../sim/api/expeditionView.ts';
import type { WaveGroup } from '../../../sim/api/waveGroup.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import type { Platform } from '../world/platforms.ts';
import { penOf, platformTiles, sidePenOf, toField, type SeatArea } from './arrangement.ts';

/** All of one kind and one role that come through one gate. `second` is when the first of them does. */
type Pack = WaveGroup;

export type PennedPack = Pack & { tile: Tile };

/** A pack would rather stand further behind its own gate than in the next row. */
const SIDESTEP_COST = 2.5;
/** A boss would hide whoever stood beside it, so those tiles are taken last. */
const BESIDE_BOSS_COST = 100;

export function packsOf({ wave, layout }: Pick<BoardSeat, 'wave' | 'layout'>): Pack[] {
  const packs: Pack[] = [];
  for (const group of wave.groups.toSorted((a, b) => a.second - b.second)) {
    const pack = packs.find(
      ({ enemy, gate, role }) => enemy === group.enemy && gate === group.gate && role === group.role,
    );
    if (!pack) {
      packs.push({ ...group });
      continue;
    }
    pack.count += group.count;
    if (group.salvage) pack.salvage = group.salvage;
  }
  if (wave.boss === null) return packs;
  return [{ enemy: wave.boss, count: 1, gate: bossGateOf(layout), second: 0, bounty: 0 }, ...packs];
}

export function isGateUsed({ openGates, groups }: WaveView, gate: number): boolean {
  return openGates.includes(gate) || groups.some((group) => group.role === 'thief' && group.gate === gate);
}

/** A nest and a thief come through no gate. */
export function startsOnBoard({ role }: Pack): boolean {
  return role === 'nest' || role === 'thief';
}

/** Where each of a seat's packs waits on the field that is drawn, and the pens that they need. */
export function arrangePacks(
  packs: Pack[],
  field: Layout,
  home: Layout,
  seatArea: SeatArea,
): { pens: Platform[]; packs: PennedPack[] } {
  const gates = home.gates.map((gate) => toField(seatArea, gate));
  const pens: Platform[] = [];
  const placed = packs
    .filter(startsOnBoard)
    .map((pack) => ({ ...pack, tile: toField(seatArea, at(stopsOf(home, pack), 0)) }));
  let waiting = packs.filter((pack) => !startsOnBoard(pack));
  const fill = (pen: Platform, own: Pack[]) => {
    pens.push(pen);
    placed.push(...assignPenTiles(own, pen, gates));
    waiting = waiting.filter((pack) => !own.includes(pack));
  };
  for (const [index, gate] of gates.entries()) {
    const own = waiting.filter((pack) => pack.gate === index);
    const pen = own.length > 0 && sidePenOf(field, gate, own.length, pens);
    if (pen) fill(pen, own);
  }
  if (waiting.length > 0) fill(penOf(field, seatArea, waiting.length), waiting);
  return { pens, packs: placed };
}

/** Each pack takes the free tile nearest to its gate, the earliest first. */
function assignPenTiles(packs: Pack[], pen: Platform, gates: Tile[]): PennedPack[] {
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
    if (pack.role === 'warden' || kitOfPenned(shownRuleset(), pack.enemy).look.kind === 'boss') boss = tile;
    return tile ? [{ ...pack, tile }] : [];
  });
}

export function isRouteOf({ enemy, gate, role }: Pack, route: Route): boolean {
  const { look, locomotion } = kitOfPenned(shownRuleset(), enemy);
  return look.kind === 'boss'
    ? route.boss
    : !route.boss && route.gate === gate && route.locomotion === locomotion && route.role === role;
}
