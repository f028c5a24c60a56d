import type { Group, Selector } from '../../../content/schema/effects.ts';
import { atLevel } from '../../../content/schema/terms.ts';
import { isNearLine, isWithin } from '../movement/distance.ts';
import { allOf, around } from '../movement/nearby.ts';
import type { Spot, Unit } from '../state.ts';
import { canSee, chooseTarget, isInReach, rank, rankByWounds } from '../combat/targeting.ts';
import { foesOf, friendsOf, type Origin, type Tick } from '../tick.ts';
import { unitById } from '../units/units.ts';
import { isRanged } from '../../blueprint/kit.ts';
import { otherSide } from '../../board/tile.ts';
import { lowest } from '../../lookup.ts';
import { clamp, toDistance } from '../../measures.ts';
import { shuffled } from '../../random.ts';
import { meetsAll } from './conditions.ts';
import { hasWorkLeft, spend } from '../work.ts';

/** A `peek` only asks whether anyone would be selected, and leaves the random stream alone. */
export function select(
  tick: Tick,
  origin: Origin,
  selector: Selector,
  mode: 'peek' | 'draw' = 'draw',
): Unit[] {
  if (typeof selector !== 'string') return inGroup(tick, origin, selector, mode);
  const { holder } = origin;
  if (selector === 'blocked') {
    spend(tick, foesOf(tick, holder).length);
    return foesOf(tick, holder).filter((foe) => foe.blocker === holder.id);
  }
  const unit = named(tick, origin, selector);
  return unit && !isKeptApart(holder, unit) ? [unit] : [];
}

function isKeptApart(holder: Unit, unit: Unit): boolean {
  return unit.kit.apart && unit.side === holder.side && unit !== holder;
}

function named(
  tick: Tick,
  { holder, other }: Origin,
  name: Exclude<Selector, Group | 'blocked'>,
): Unit | null {
  switch (name) {
    case 'self':
      return holder;
    case 'other':
      return other;
    case 'target':
      return chooseTarget(tick, holder);
    case 'summoner':
      return unitById(tick.field, holder.summoner);
  }
}

/** Where a group is gathered, and how widely. Null if the unit that it is around is not there. */
export function areaOf(
  tick: Tick,
  origin: Origin,
  group: Group,
): { centre: Spot | Unit; radius: number | null } | null {
  const centre = group.around ? named(tick, origin, group.around) : (origin.area ?? origin.holder);
  if (!centre) return null;
  const inherited = group.inRange ? null : (origin.area?.radius ?? null);
  return { centre, radius: group.radius === undefined ? inherited : toDistance(group.radius) };
}

function membersOf(tick: Tick, holder: Unit, who: Group['who'], centre: Spot, radius: number | null): Unit[] {
  switch (who) {
    case 'foes':
    case 'friends':
    case 'allies': {
      const side = who === 'foes' ? otherSide(holder.side) : holder.side;
      return radius === null ? allOf(tick, side) : around(tick, side, centre, radius);
    }
    case 'summons':
      spend(tick, friendsOf(tick, holder).length);
      return friendsOf(tick, holder).filter((friend) => isSummonOf(holder, friend));
    case 'fallen':
      spend(tick, tick.field.teams[holder.side].units.length);
      return tick.field.teams[holder.side].units.filter(({ state }) => state === 'wreck');
  }
}

/** A commander answers for all the summons of its seat. */
function isSummonOf(holder: Unit, unit: Unit): boolean {
  return holder.state === 'commander'
    ? unit.summoner !== 0 && unit.seat === holder.seat
    : unit.summoner === holder.id;
}

function inGroup(tick: Tick, origin: Origin, group: Group, mode: 'peek' | 'draw'): Unit[] {
  const { holder } = origin;
  const area = areaOf(tick, origin, group);
  if (!area) return [];
  const { centre, radius } = area;
  const { who, count, where, inRange = false, skipCentre = false, line = false } = group;
  const cover = inRange ? holder.stats.weapons[0]?.cover : undefined;
  // Singling foes out needs sight of them. An area takes in whoever is there.
  const isAimed = who === 'foes' && (count !== undefined || inRange);
  const isFromAfar = isAimed && (!inRange || isRanged(holder.kit));
  const found: Unit[] = [];
  for (const unit of membersOf(tick, holder, who, centre, line ? null : radius)) {
    if (
      radius !== null &&
      !(line ? isNearLine(holder, centre, unit, radius) : isWithin(centre, unit, radius))
    )
      continue;
    if ((skipCentre && unit === centre) || (unit === holder && who === 'allies') || isKeptApart(holder, unit))
      continue;
    if (where && !hasWorkLeft(tick)) break;
    if (inRange && !(cover && isInReach(tick, holder, cover, unit))) continue;
    if ((!isAimed || canSee(holder, unit, isFromAfar)) && meetsAll(tick, unit, where)) found.push(unit);
  }
  if (count === undefined || mode === 'peek') return found;
  return picked(tick, holder, group, centre, found, atLevel(count, origin.level));
}

function picked(
  tick: Tick,
  holder: Unit,
  { pick = 'nearest', who }: Group,
  centre: Spot,
  units: Unit[],
  count: number,
): Unit[] {
  spend(tick, units.length * clamp(count, 1, units.length));
  if (pick === 'random') return shuffled(tick.field.teams[holder.side].stream, units).slice(0, count);
  const rankOf = (unit: Unit) =>
    pick === 'weakest' && who !== 'foes' ? rankByWounds(unit) : rank(tick, pick, centre, unit);
  return lowest(units, count, rankOf);
}
