/** The battle as the director sees it: the latest frame, and who has lately fought whom. */
import type { Tile } from '../../sim/board/tile.ts';
import { toTicks } from '../../sim/measures.ts';
import type { Frame, UnitFrame } from '../../sim/battle/view/frame.ts';
import { shownRuleset } from '../shownRuleset.ts';

export interface BattleSnapshot {
  frame: Frame;
  beacons: Tile[];
  /** Everyone who is on their feet, by id. */
  standing: Map<number, UnitFrame>;
  /** Blows between foes, keyed by the unordered pair. */
  exchanges: Map<string, { pair: [number, number]; tick: number }>;
}

export function lingerTicks(): number {
  return toTicks(shownRuleset().director.lingerSeconds);
}

export function nextSnapshot(before: BattleSnapshot | null, frame: Frame, beacons: Tile[]): BattleSnapshot {
  const standing = new Map(frame.units.filter(({ wreck }) => !wreck).map((unit) => [unit.id, unit]));
  const exchanges = new Map(
    [...(before?.exchanges ?? [])].filter(([, { tick }]) => frame.tick - tick < lingerTicks()),
  );
  for (const event of frame.events) {
    if (event.type !== 'hit' || event.cause === 'overTime') continue;
    const [from, to] = [standing.get(event.from), standing.get(event.to)];
    if (!from || !to || from.side === to.side) continue;
    const pair: [number, number] = from.side === 0 ? [from.id, to.id] : [to.id, from.id];
    exchanges.set(pair.join(), { pair, tick: event.tick });
  }
  return { frame, beacons, standing, exchanges };
}

/** A boss battle, a Skirmish, or a joint defence, where the enemies belong to seats that have no machine on the field. */
export function isAtWar({ frame, beacons }: BattleSnapshot): boolean {
  const defended = new Set(frame.units.filter(({ side }) => side === 0).map(({ seat }) => seat));
  const isStranger = ({ seat }: UnitFrame) => defended.size > 0 && !defended.has(seat);
  return frame.assault !== null || beacons.length === 0 || frame.units.some(isStranger);
}
