/** For each kind of focus: where one exists in the live snapshot, who still belongs to it, and when it is over. */
import type { FocusKind } from '../../content/schema/directorTuning.ts';
import { toDistance } from '../../sim/measures.ts';
import type { UnitFrame } from '../../sim/battle/view/frame.ts';
import { shownRuleset } from '../shownRuleset.ts';
import { isAtWar, lingerTicks, type BattleSnapshot } from './snapshot.ts';

export interface Candidate {
  kind: FocusKind;
  units: UnitFrame[];
}

interface Builder {
  find: (snapshot: BattleSnapshot) => UnitFrame[][];
  /** Whether an enrolled unit that still stands is still counted. */
  keeps: (unit: UnitFrame) => boolean;
  /** `quiet` is the ticks since `find` last met the focus. */
  isOver: (members: UnitFrame[], quiet: number, snapshot: BattleSnapshot) => boolean;
}

function everyone({ standing }: BattleSnapshot): UnitFrame[] {
  return [...standing.values()];
}

function groupsOf(least: number, groups: UnitFrame[][]): UnitFrame[][] {
  return groups.filter(({ length }) => length >= least);
}

/** The sets of units that are joined by recent blows. */
function clusters({ exchanges, standing }: BattleSnapshot): UnitFrame[][] {
  const clusterOf = new Map<number, Set<number>>();
  for (const { pair } of exchanges.values()) {
    if (!pair.every((id) => standing.has(id))) continue;
    const [first, second] = pair.map((id) => clusterOf.get(id) ?? new Set([id]));
    if (!first || !second || first === second) continue;
    for (const id of second) first.add(id);
    for (const id of first) clusterOf.set(id, first);
  }
  return [...new Set(clusterOf.values())].map((ids) => [...ids].flatMap((id) => standing.get(id) ?? []));
}

function packs(snapshot: BattleSnapshot): UnitFrame[][] {
  const units = everyone(snapshot);
  const { packRadius, smallestPack } = shownRuleset().director;
  const follows = (alpha: UnitFrame, unit: UnitFrame) =>
    unit.look.livery === alpha.look.livery &&
    Math.hypot(unit.x - alpha.x, unit.z - alpha.z) <= toDistance(packRadius);
  const alphas = units.filter(({ side, look }) => side === 1 && shownRuleset().enemies.find(look.id)?.escort);
  return groupsOf(
    smallestPack,
    alphas.map((alpha) => units.filter((unit) => follows(alpha, unit))),
  );
}

export function afflictionOf(unit: UnitFrame) {
  return unit.statuses.find((status) => shownRuleset().director.afflictions.includes(status));
}

function outbreaks(snapshot: BattleSnapshot): UnitFrame[][] {
  const units = everyone(snapshot);
  return groupsOf(
    2,
    shownRuleset().director.afflictions.map((status) =>
      units.filter((unit) => afflictionOf(unit) === status),
    ),
  );
}

function hasBothSides(units: UnitFrame[]): boolean {
  return units.some(({ side }) => side === 0) && units.some(({ side }) => side === 1);
}

/** A warden draws the whole field into one fight, as a boss does. */
function fronts(snapshot: BattleSnapshot): UnitFrame[][] {
  const units = everyone(snapshot);
  const isOneFight = isAtWar(snapshot) || units.some(({ look }) => look.role === 'warden');
  return isOneFight && hasBothSides(units) ? [units] : [];
}

const always = () => true;

export const BUILDERS: Record<FocusKind, Builder> = {
  combat: { find: clusters, keeps: always, isOver: (_, quiet) => quiet > lingerTicks() },
  front: {
    find: fronts,
    keeps: always,
    isOver: (_, quiet, { frame }) => quiet > lingerTicks() && frame.waiting === 0,
  },
  plot: {
    find: (snapshot) => groupsOf(2, [everyone(snapshot).filter(({ plotting }) => plotting)]),
    keeps: always,
    isOver: (members, quiet) =>
      members.length === 0 || (quiet > lingerTicks() && !members.some(({ plotting }) => plotting)),
  },
  pack: {
    find: packs,
    keeps: always,
    isOver: (members, quiet) => members.length === 0 || quiet > lingerTicks(),
  },
  outbreak: {
    find: outbreaks,
    keeps: (unit) => afflictionOf(unit) !== undefined,
    isOver: ({ length }) => length < 2,
  },
};

export function candidatesIn(snapshot: BattleSnapshot, kinds: readonly FocusKind[]): Candidate[] {
  return kinds.flatMap((kind) => BUILDERS[kind].find(snapshot).map((units) => ({ kind, units })));
}
