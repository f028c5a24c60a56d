import type { Ruleset } from '../../../content/ruleset.ts';
import type { ActionOf, Step } from '../../../content/schema/effects.ts';
import { atLevel, type Level } from '../../../content/schema/terms.ts';
import { summonedKit } from '../../blueprint/catalogue.ts';
import type { Kit } from '../../blueprint/kit.ts';
import { flowTo } from '../../board/flowField.ts';
import { findNearest, UNREACHED } from '../../board/paths.ts';
import { indexOf } from '../../board/plateau.ts';
import { otherSide, type Tile } from '../../board/tile.ts';
import { at } from '../../lookup.ts';
import { FOREVER, toTicks } from '../../measures.ts';
import { claim, mayClaim } from '../movement/claims.ts';
import type { Field, March, Unit } from '../state.ts';
import { friendsOf, intend, originOf, type Origin, type Tick } from '../tick.ts';
import { createUnit, enlistedOn, headcountOf, isStanding } from './units.ts';
import { MOST_UNITS_EVER, MOST_UNITS_IN_A_FIELD } from '../limits.ts';
import { COSTS, spend } from '../work.ts';

function summonKey(id: string, level: Level): string {
  return `${id}@${level}`;
}

/** Looks up, once and before the battle, the kit of everything that some steps can summon, and what that can in turn. */
export function gatherSummons(
  ruleset: Ruleset,
  summons: Field['summons'],
  steps: Step[],
  level: Level,
  given: Record<string, Kit>,
): void {
  for (const action of steps.flatMap((step) => step.do)) {
    if ('steps' in action) gatherSummons(ruleset, summons, action.steps, level, given);
    if (action.act !== 'summon' || summonKey(action.unit, level) in summons) continue;
    const kit = given[action.unit] ?? summonedKit(ruleset, action.unit, level);
    summons[summonKey(action.unit, level)] = kit;
    gatherKitSummons(ruleset, summons, kit, given);
  }
}

export function gatherKitSummons(
  ruleset: Ruleset,
  summons: Field['summons'],
  kit: Kit,
  given: Record<string, Kit>,
): void {
  for (const { effect, level } of kit.rules) gatherSummons(ruleset, summons, [effect], level, given);
  if (kit.skill) gatherSummons(ruleset, summons, kit.skill.steps, kit.skill.level, given);
}

export function summon(tick: Tick, origin: Origin, action: ActionOf<'summon'>, near: Tile): void {
  const kit = tick.field.summons[summonKey(action.unit, origin.level)];
  if (!kit) throw new Error(`The summon "${action.unit}" was not gathered for this battle`);
  callUp(tick, origin, kit, action, near, ({ look }) => look.id === kit.look.id);
}

/** `isKin` says which of the holder's summons count toward `most`. */
export function callUp(
  tick: Tick,
  { holder, level, depth }: Origin,
  kit: Kit,
  action: Pick<ActionOf<'summon'>, 'count' | 'seconds' | 'most'>,
  near: Tile,
  isKin: (kit: Kit) => boolean,
): void {
  spend(tick, enlistedOn(tick.field) * COSTS.condition);
  const arriving = tick.claims.filter(({ how, unit }) => how === 'enter' && unit.side === holder.side);
  const side = [...friendsOf(tick, holder), ...arriving.map(({ unit }) => unit)];
  const kin = side.filter((unit) => unit.summoner === holder.id && isKin(unit.kit));
  // Neither side may summon its way into the other's half of the limit.
  const reserved = Math.max(MOST_UNITS_IN_A_FIELD / 2, headcountOf(tick.field, otherSide(holder.side)));
  const free = MOST_UNITS_IN_A_FIELD - reserved - headcountOf(tick.field, holder.side) - arriving.length;
  const unspent = MOST_UNITS_EVER - tick.field.teams[holder.side].units.length - arriving.length;
  const room = Math.min((action.most ?? Infinity) - kin.length, free, unspent);

  for (let left = Math.min(action.count ?? 1, room); left > 0; left--) {
    const march = holder.march && offspringOf(holder.march);
    const posting = { side: holder.side, seat: holder.seat, facing: holder.facing, march };
    const tile = placeFor(tick, createUnit(tick.ruleset, kit, { tile: near, ...posting }), near);
    if (!tile) return;
    const unit = createUnit(tick.ruleset, kit, { tile, ...posting });
    unit.summoner = holder.id;
    unit.leavesAt =
      action.seconds === undefined ? FOREVER : tick.now + toTicks(atLevel(action.seconds, level));
    claim(tick, { unit, tile, how: 'enter', facing: unit.facing, depth });
  }
}

/** It takes its parent's way and growth, and neither its bounty nor its role. */
function offspringOf({ gate, beacon, growth, steps, isTraded }: March): March {
  return { gate, beacon, bounty: 0, growth, steps, isHalted: false, ...(isTraded && { isTraded }) };
}

/** The nearest tile that the newcomer may enter on. */
function placeFor(tick: Tick, unit: Unit, near: Tile): Tile | null {
  const isClear = (tile: Tile) => {
    spend(tick, unit.march || unit.holdsTile ? COSTS.tile : friendsOf(tick, unit).length);
    if (unit.march) return hasRoute(tick, unit, unit.march, tile);
    return unit.holdsTile ? mayClaim(tick, unit, tile, 'land') : !isOverflown(tick, unit, tile);
  };
  const found = findNearest(tick.plateau, near, unit.side, () => true, isClear);
  return found && { x: found.x, z: found.z };
}

function hasRoute(tick: Tick, unit: Unit, march: March, tile: Tile): boolean {
  const flow = flowTo(tick.plateau, at(tick.field.layout.beacons, march.beacon), unit.kit.locomotion);
  const steps = flow.steps[indexOf(tick.plateau, tile)];
  return steps !== UNREACHED && steps !== 0;
}

/** Free flyers start two tiles apart, so that they begin outside each other's space wherever they hover. */
function isOverflown(tick: Tick, unit: Unit, tile: Tile): boolean {
  const isOver = (other: Unit) =>
    other.side === unit.side &&
    !other.holdsTile &&
    Math.abs(other.tile.x - tile.x) < 2 &&
    Math.abs(other.tile.z - tile.z) < 2;
  return friendsOf(tick, unit).some(isOver) || tick.claims.some((bid) => isOver(bid.unit));
}

/** A summon that the player placed comes back when its owner casts, or is made whole if it is still there. */
export function redeployPlacedSummons(tick: Tick, owner: Unit): void {
  for (const unit of tick.field.teams[owner.side].units) {
    if (unit.summoner !== owner.id || unit.piece === 0) continue;
    if (isStanding(unit)) {
      const origin = originOf(owner, { kind: 'summon', id: unit.kit.look.id }, 'effect');
      intend(tick, origin, { act: 'repair', amount: unit.stats.health }, [unit]);
      continue;
    }
    const tile = placeFor(tick, unit, unit.post);
    if (tile) claim(tick, { unit, tile, how: 'enter', facing: unit.facing, depth: 0 });
  }
}
