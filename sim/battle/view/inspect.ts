/** Makes unit cards. Looking never changes the battle. */
import type { Ruleset } from '../../../content/ruleset.ts';
import { BODY_STATS } from '../../../content/schema/terms.ts';
import type { Kit } from '../../blueprint/kit.ts';
import type { Modifier } from '../../blueprint/source.ts';
import { chainOf, finalStats } from '../../blueprint/stats.ts';
import { at } from '../../lookup.ts';
import { FOREVER, TICKS_PER_SECOND } from '../../measures.ts';
import type { Activity, UnitCard } from './unitCard.ts';
import { canPayForShot, castingCharge } from '../combat/charge.ts';
import { isAt } from '../movement/distance.ts';
import { gaugeSize } from '../statuses/elements.ts';
import { isPlotting, wreckFrame } from './buildFrame.ts';
import { modifiersOf } from '../statuses/modifiers.ts';
import { skillState } from '../combat/skills.ts';
import type { Battle, Unit } from '../state.ts';
import { hasStatus } from '../statuses/statuses.ts';
import { chooseTarget, isMending } from '../combat/targeting.ts';
import { openTick, type Tick } from '../tick.ts';
import { allUnits, emptyGauges, isOnField, startingCharge, unitById } from '../units/units.ts';

/** The card of a unit that is in no battle: in the shop, on the bench or in the pen. */
export function cardOfKit(ruleset: Ruleset, kit: Kit, extra: readonly Modifier[] = []): UnitCard {
  return restingCard(ruleset, kit, [...kit.modifiers, ...extra]);
}

function restingCard(ruleset: Ruleset, kit: Kit, modifiers: readonly Modifier[]): UnitCard {
  const final = finalStats(ruleset, kit, modifiers);
  const { skill } = kit;
  const chains = BODY_STATS.map((stat) => [stat, chainOf(ruleset, stat, kit.base[stat], modifiers, null)]);
  return {
    look: kit.look,
    live: false,
    facing: 'east',
    health: final.health,
    shield: 0,
    charge: startingCharge(ruleset, final.capacity),
    stats: Object.fromEntries(chains) as UnitCard['stats'],
    weapons: kit.weapons.map((weapon, index) => ({
      part: weapon.part,
      type: weapon.type,
      cover: at(final.weapons, index).cover,
      attack: chainOf(ruleset, 'attack', weapon.attack, modifiers, weapon),
      interval: chainOf(ruleset, 'interval', weapon.interval, modifiers, weapon),
      range: chainOf(ruleset, 'range', weapon.range.max, modifiers, weapon),
      splash: chainOf(ruleset, 'splash', weapon.splash, modifiers, weapon),
    })),
    skill: skill && {
      part: skill.part,
      cost: skill.cost,
      castsAt: castingCharge(ruleset, skill, final.capacity),
      state: 'charging',
    },
    activity: 'waiting',
    statuses: [],
    gauges: emptyGauges(),
    burst: null,
    wreck: null,
  };
}

export function unitOfPiece(
  battle: Battle,
  seat: number,
  piece: number,
): { field: number; unit: number } | null {
  for (const [field, state] of battle.fields.entries()) {
    const unit = allUnits(state).find((other) => other.seat === seat && other.piece === piece);
    if (unit) return { field, unit: unit.id };
  }
  return null;
}

export function inspectUnit(battle: Battle, fieldIndex: number, unitId: number): UnitCard | null {
  const field = battle.fields[fieldIndex];
  const unit = field && unitById(field, unitId);
  if (!field || !unit || !isOnField(unit)) return null;
  const tick = openTick(battle.ruleset, field, battle.tick);
  const card = restingCard(battle.ruleset, unit.kit, modifiersOf(battle.ruleset, unit));
  if (unit.bar > 0) card.stats.health = { base: unit.bar, value: unit.bar, modifiers: [] };
  const live = battle.tick > 0;
  const now = { ...card, live, facing: unit.facing, health: unit.health, charge: unit.charge };
  if (unit.wreck) return { ...now, activity: 'wrecked', wreck: wreckFrame(unit, battle.tick) };

  const secondsUntil = (until: number) => Math.ceil((until - battle.tick) / TICKS_PER_SECOND);
  const filled = (amount: number) => Math.trunc((amount * 100) / gaugeSize(battle.ruleset, unit));
  const { shock, corrosion, burn, decay } = unit.gauges;
  return {
    ...now,
    shield: unit.shield,
    skill:
      card.skill && unit.kit.skill && live
        ? { ...card.skill, state: skillState(tick, unit, unit.kit.skill) }
        : card.skill,
    activity: live ? activityOf(tick, unit) : 'waiting',
    statuses: unit.statuses.map(({ status, until }) => ({
      status,
      seconds: until >= FOREVER ? null : secondsUntil(until),
    })),
    gauges: { shock: filled(shock), corrosion: filled(corrosion), burn: filled(burn), decay: filled(decay) },
    burst: unit.burst && { element: unit.burst.element, seconds: secondsUntil(unit.burst.until) },
  };
}

/** The most pressing reason first. */
export function activityOf(tick: Tick, unit: Unit): Activity {
  if (hasStatus(unit, 'freeze')) return 'frozen';
  if (hasStatus(unit, 'stun')) return 'stunned';
  if (unit.isBrownedOut) return 'brownOut';
  if (hasStatus(unit, 'fear')) return 'fleeing';
  if (unit.channel) return 'channelling';
  if (unit.windUp) return 'windingUp';
  if (hasStatus(unit, 'pinned')) return 'pinned';
  if (unit.march) return marchActivity(tick, unit);
  if (unit.holdsTile && !isAt(unit, unit.waypoint)) return unit.activity;

  const armed = unit.kit.weapons.find((_, gun) => chooseTarget(tick, unit, gun));
  if (armed && !canPayForShot(tick.ruleset, unit, armed.shotCost)) return 'noCharge';
  if (armed) return isMending(armed) ? 'mending' : 'attacking';
  if (unit.activity !== 'nothingInRange' && unit.activity !== 'waiting') return unit.activity;
  const [weapon] = unit.kit.weapons;
  return weapon && isMending(weapon) ? 'nobodyToMend' : 'nothingInRange';
}

function marchActivity(tick: Tick, unit: Unit): Activity {
  if (hasStatus(unit, 'panic')) return 'panicking';
  if (isPlotting(unit)) return 'plotting';
  if (unit.blocker !== 0) return 'blocked';
  if (!unit.march?.isHalted) return 'marching';
  return chooseTarget(tick, unit) ? 'attacking' : 'nothingInRange';
}
