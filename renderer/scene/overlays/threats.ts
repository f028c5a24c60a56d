/** What the player should look at now: an enemy about to leak, a strike marked on a machine, a machine about to fall. */
import type { Frame, MarkFrame, UnitFrame } from '../../../sim/battle/view/frame.ts';
import { kitOfLook } from '../../../sim/blueprint/catalogue.ts';
import { routeFrom } from '../../../sim/board/flowField.ts';
import type { Layout } from '../../../sim/board/layout.ts';
import { isInside } from '../../../sim/board/plateau.ts';
import { stepsBetween, type Side, type Tile } from '../../../sim/board/tile.ts';
import { TILE } from '../../../sim/measures.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { isRustUnit } from '../../store/subjects.ts';

/** `id` is a unit's, or for a strike its mark's. Of one kind, the one with the least `margin` is the gravest. */
export type Threat = { id: number; margin: number } & (
  { kind: 'leak'; route: Tile[] } | { kind: 'strike'; mark: MarkFrame } | { kind: 'falling' }
);

/** An enemy with nothing in its way is about to leak from this many steps before the beacon. */
const LEAK_STEPS = 4;
/** A saboteur is, from this percent of the plot. */
const LATE_PLOT = 75;
/** The share of its health, shield included, under which a machine is about to fall. */
const LOW_HEALTH = 0.25;

/** The gravest first. A leak costs life, a strike can still be dodged, and a machine comes back. */
export function threatsIn(frame: Frame, layout: Layout, side: Side): Threat[] {
  const own = frame.units.filter((unit) => unit.side === side && !unit.wreck);
  const machines = own.filter(({ look }) => look.kind === 'machine');
  const leaks = frame.units.filter(isRustUnit).flatMap((enemy) => leakOf(enemy, own, frame, layout) ?? []);
  const strikes = frame.marks
    .filter(
      (mark) => mark.kind === 'strike' && mark.side !== side && machines.some((unit) => isUnder(unit, mark)),
    )
    .map((mark): Threat => ({ kind: 'strike', id: mark.id, margin: mark.untilTick, mark }));
  const falling = machines
    .filter(isAboutToFall)
    .map(({ id, health, maxHealth }): Threat => ({ kind: 'falling', id, margin: health / maxHealth }));
  return [leaks, strikes, falling].flatMap((threats) => threats.toSorted((a, b) => a.margin - b.margin));
}

export function isAboutToFall({ health, shield, maxHealth }: UnitFrame): boolean {
  return health + shield < maxHealth * LOW_HEALTH;
}

function isUnder({ x, z }: UnitFrame, mark: MarkFrame): boolean {
  return Math.hypot(x - mark.x, z - mark.z) <= mark.radius;
}

function leakOf(
  enemy: UnitFrame,
  defenders: UnitFrame[],
  { plot }: Frame,
  { plateau, beacons }: Layout,
): Threat | null {
  const { id, look } = enemy;
  if (enemy.plotting) return plot >= LATE_PLOT ? { kind: 'leak', id, margin: LEAK_STEPS, route: [] } : null;
  const tile = { x: enemy.tileX, z: enemy.tileZ };
  const beacon = beacons.find((each) => stepsBetween(each, tile) <= LEAK_STEPS);
  const goesElsewhere = look.kind === 'boss' || look.role === 'nest' || look.role === 'thief';
  if (!beacon || goesElsewhere || !isInside(plateau, tile.x, tile.z)) return null;
  const { locomotion, brain } = kitOfLook(shownRuleset(), look);
  const route = routeFrom(plateau, tile, beacon, locomotion);
  if (!route || route.length > LEAK_STEPS + 1 || brain.standoff > 0) return null;
  const isInTheWay = (unit: UnitFrame) =>
    route.some(({ x, z }) => x === unit.tileX && z === unit.tileZ) &&
    kitOfLook(shownRuleset(), unit.look).base.block > 0;
  if (locomotion !== 'flyer' && defenders.some(isInTheWay)) return null;
  const margin = Math.abs(enemy.x / TILE - beacon.x) + Math.abs(enemy.z / TILE - beacon.z);
  return { kind: 'leak', id, margin, route };
}
