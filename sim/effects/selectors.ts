import type { Group, Selector } from '../../content/schema/effects.ts';
import { atLevel } from '../../content/schema/terms.ts';
import { isWithin } from '../battle/distance.ts';
import type { Spot, Unit } from '../battle/state.ts';
import { canSee, chooseTarget, isInReach, rank, rankByWounds } from '../battle/targeting.ts';
import { foesOf, friendsOf, type Origin, type Tick } from '../battle/tick.ts';
import { unitById } from '../battle/units.ts';
import { isRanged } from '../blueprint/kit.ts';
import { toDistance } from '../measures.ts';
import { shuffled } from '../random.ts';
import { meetsAll } from './conditions.ts';

/** A `peek` only asks whether anyone would be selected, and leaves the random stream alone. */
export function select(
  tick: Tick,
  origin: Origin,
  selector: Selector,
  mode: 'peek' | 'draw' = 'draw',
): Unit[] {
  const { holder } = origin;
  const selected =
    typeof selector === 'string' ? named(tick, origin, selector) : inGroup(tick, origin, selector, mode);
  return selected.filter((unit) => !isKeptApart(holder, unit));
}

function isKeptApart(holder: Unit, unit: Unit): boolean {
  return unit.kit.apart && unit.side === holder.side && unit !== holder;
}

function named(tick: Tick, { holder, other }: Origin, name: Exclude<Selector, Group>): Unit[] {
  const only = (unit: Unit | null) => (unit ? [unit] : []);
  switch (name) {
    case 'self':
      return [holder];
    case 'other':
      return only(other);
    case 'target':
      return only(chooseTarget(tick, holder));
    case 'summoner':
      return only(unitById(tick.field, holder.summoner));
    case 'blocked':
      return foesOf(tick, holder).filter((foe) => foe.blocker === holder.id);
  }
}

/** Where a group is gathered, and how widely. Null if the unit that it is around is not there. */
export function areaOf(
  tick: Tick,
  origin: Origin,
  group: Group,
): { centre: Spot | Unit; radius: number | null } | null {
  const centre = group.around ? named(tick, origin, group.around)[0] : (origin.area ?? origin.holder);
  if (!centre) return null;
  const inherited = group.inRange ? null : (origin.area?.radius ?? null);
  return { centre, radius: group.radius === undefined ? inherited : toDistance(group.radius) };
}

function membersOf(tick: Tick, holder: Unit, who: Group['who']): Unit[] {
  switch (who) {
    case 'foes':
      return foesOf(tick, holder);
    case 'friends':
      return friendsOf(tick, holder);
    case 'allies':
      return friendsOf(tick, holder).filter((friend) => friend !== holder);
    case 'summons':
      return friendsOf(tick, holder).filter((friend) => isSummonOf(holder, friend));
    case 'fallen':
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
  const cover = holder.stats.weapons[0]?.cover;
  // Singling foes out needs sight of them. An area takes in whoever is there.
  const isAimed = group.who === 'foes' && (group.count !== undefined || group.inRange === true);
  const found = membersOf(tick, holder, group.who).filter(
    (unit) =>
      (radius === null || isWithin(centre, unit, radius)) &&
      !(group.skipCentre && unit === centre) &&
      !isKeptApart(holder, unit) &&
      (!group.inRange || (cover !== undefined && isInReach(tick, holder, cover, unit))) &&
      (!isAimed || canSee(holder, unit, !group.inRange || isRanged(holder.kit))) &&
      meetsAll(tick, unit, group.where),
  );
  if (group.count === undefined || mode === 'peek') return found;
  return inPickOrder(tick, holder, group, centre, found).slice(0, atLevel(group.count, origin.level));
}

function inPickOrder(
  tick: Tick,
  holder: Unit,
  { pick = 'nearest', who }: Group,
  centre: Spot,
  units: Unit[],
): Unit[] {
  if (pick === 'random') return shuffled(tick.field.teams[holder.side].stream, units);
  const rankOf = (unit: Unit) =>
    pick === 'weakest' && who !== 'foes' ? rankByWounds(unit) : rank(tick, pick, centre, unit);
  return units.toSorted((a, b) => rankOf(a) - rankOf(b));
}
