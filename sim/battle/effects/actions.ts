/** What each action does. */
import type { Ruleset } from '../../../content/ruleset.ts';
import type { Action, ActionOf, Amount } from '../../../content/schema/effects.ts';
import { atLevel, LARGEST, type Levelled } from '../../../content/schema/terms.ts';
import { capture, volley } from '../combat/captures.ts';
import { changeCharge } from '../combat/charge.ts';
import { claim } from '../movement/claims.ts';
import { dealDamage, giveShield, repair } from '../combat/damage.ts';
import { jump, leap, shove } from '../movement/displacement.ts';
import { tileUnder } from '../movement/distance.ts';
import { buildUp, burstAll } from '../statuses/elements.ts';
import { spread } from '../statuses/spread.ts';
import { borrowWeapon, fightOn, fireAgain } from '../combat/extraShots.ts';
import { recast } from '../combat/skills.ts';
import { convert } from '../units/converts.ts';
import { advancePlot } from '../outcome/leaks.ts';
import { placeMark } from '../combat/placeMark.ts';
import { giveModifier } from '../statuses/modifiers.ts';
import { gainCommandPoints, hasItsTile } from '../units/redeploy.ts';
import type { Force, HeldModifier, Spot, Unit } from '../state.ts';
import { chill, endStatuses, giveStatus, isHarmful } from '../statuses/statuses.ts';
import { summon } from '../units/summons.ts';
import { doom, notify, originWith, type Intent, type Origin, type Tick } from '../tick.ts';
import { emptyGauges, forceOf, isBossOrWarden, isSkirmish, isStanding } from '../units/units.ts';
import { clamp, FOREVER, toDistance, toTicks } from '../../measures.ts';
import { measure, readsTarget } from './amounts.ts';
import { fixAmounts, payloadOf } from './payloads.ts';
import { AURA_TICKS } from './triggers.ts';
import { COSTS, hasWorkLeft, mayLand, spend } from '../work.ts';

/** These need only a place, a seat or a wreck, so they work on the dead and on a commander. */
const NEEDS_NO_LIFE = new Set<Action['act']>([
  'recast',
  'fightOn',
  'convert',
  'redeploy',
  'summon',
  'strike',
  'glyph',
  'trap',
  'supply',
  'commandPoints',
  'credits',
  'layers',
  'plot',
]);

export function landIntents(tick: Tick): void {
  const { intents } = tick;
  if (intents.length === 0) return;
  tick.intents = [];
  // A wave has only a few ranks, so a pass for each is much quicker than a sort.
  for (let rank = 0; rank < Infinity;) {
    let nextRank = Infinity;
    for (const intent of intents) {
      if (intent.rank === rank) landOnEach(tick, intent);
      else if (intent.rank > rank && intent.rank < nextRank) nextRank = intent.rank;
    }
    rank = nextRank;
  }
}

/** Auras renew these two on whole crowds, so each reads its action once for all its targets. */
type Sweeping = ActionOf<'modify' | 'status'>;

function landOnEach(tick: Tick, { origin, action, targets }: Intent): void {
  if (!mayLand(tick, origin.holder.side)) return;
  if (action.act === 'modify') return modify(tick, origin, action, targets);
  if (action.act === 'status') return afflict(tick, origin, action, targets);
  for (const target of targets) {
    if (!affordsLanding(tick, target) || !(isStanding(target) || NEEDS_NO_LIFE.has(action.act))) continue;
    const before = tick.occasions.length;
    land(tick, origin, action, target);
    spend(tick, (tick.occasions.length - before) * COSTS.rule);
  }
}

/** Pays for it too. A unit's modifiers count, since its stats may have to be worked out again. */
function affordsLanding(tick: Tick, target: Unit): boolean {
  if (!hasWorkLeft(tick)) return false;
  spend(tick, COSTS.landing + target.modifiers.length);
  return true;
}

function whole(tick: Tick, origin: Origin, amount: Amount, target: Unit): number {
  return Math.round(measure(tick, origin, amount, target));
}

function durationOf({ level, trigger }: Origin, seconds: Levelled | undefined): number {
  if (seconds !== undefined) return toTicks(atLevel(seconds, level));
  return trigger === 'always' ? AURA_TICKS + 1 : FOREVER;
}

function land(tick: Tick, origin: Origin, action: Exclude<Action, Sweeping>, target: Unit): void {
  const { holder, level, depth } = origin;
  switch (action.act) {
    case 'damage':
      return dealDamage(tick, origin, target, whole(tick, origin, action.amount, target), action.type);
    case 'repair':
      return repair(tick, origin, target, whole(tick, origin, action.amount, target));
    case 'charge':
      return recharge(tick, origin, target, whole(tick, origin, action.amount, target));
    case 'drain':
      return changeCharge(tick, target, -whole(tick, origin, action.amount, target), depth);
    case 'shield':
      return giveShield(
        tick,
        holder,
        target,
        whole(tick, origin, action.amount, target),
        durationOf(origin, action.seconds),
      );
    case 'buildUp':
      return buildUp(tick, origin, target, action.element, whole(tick, origin, action.amount, target));
    case 'burst':
      return burstAll(tick, origin, target);
    case 'spread':
      return spread(tick, origin, target, toTicks(action.seconds));
    case 'fire':
      return fireAgain(tick, origin, target, action.at ? origin.other : null);
    case 'borrow':
      return borrowWeapon(tick, origin, target);
    case 'recast':
      return recast(tick, target, depth);
    case 'fightOn':
      return fightOn(tick, target, action.percent);
    case 'convert':
      return convert(tick, origin, action, target);
    case 'cleanse':
      return cleanse(tick, target);
    case 'push':
    case 'pull':
      return shove(tick, origin, target, atLevel(action.force, level), action.act);
    case 'jump':
      return jump(tick, target, depth);
    case 'leap':
      return leap(tick, target, action.tiles, depth);
    case 'exit':
      return isBossOrWarden(target) ? undefined : doom(tick, target, 'exit', holder.id, depth);
    case 'capture':
      return capture(tick, holder, target, toTicks(action.seconds), action.most);
    case 'volley':
      return volley(tick, origin, target, whole(tick, origin, action.amount, target), action.type);
    case 'channel':
      return beginChannel(tick, origin, action, target);
    case 'redeploy':
      if (target.state !== 'wreck' || !hasItsTile(tick, target)) return;
      return claim(tick, { unit: target, tile: target.tile, how: 'enter', facing: target.facing, depth });
    case 'summon':
      return summon(tick, origin, action, tileUnder(spotOf(origin, target), holder.side));
    case 'strike':
    case 'glyph':
    case 'trap':
      return mark(tick, origin, action, target);
    case 'plot':
      return advancePlot(tick, holder, Math.round(atLevel(action.amount, level)));
    case 'supply':
    case 'commandPoints':
    case 'credits':
    case 'layers':
      return pay(
        tick.ruleset,
        forceOf(tick.field, holder),
        action,
        Math.round(atLevel(action.amount, level)),
      );
  }
}

function recharge(tick: Tick, { holder, cause, depth }: Origin, target: Unit, amount: number): void {
  const before = target.charge;
  changeCharge(tick, target, amount);
  if (cause === 'attack' && target.charge > before)
    notify(tick, holder, 'mend', target, depth, target.charge - before);
}

/** An aura's chill only keeps a unit chilled. Were it to count twice, the aura would freeze everything for ever. */
function afflict(tick: Tick, origin: Origin, { status, seconds }: ActionOf<'status'>, targets: Unit[]): void {
  const ticks = durationOf(origin, seconds);
  const canFreeze = status === 'chill' && origin.trigger !== 'always';
  const isCamouflage =
    status === 'hidden' && tick.ruleset.battle.skirmishHiddenIsCamouflage && isSkirmish(tick.field);
  for (const target of targets) {
    if (!isStanding(target) || !affordsLanding(tick, target)) continue;
    if (canFreeze) chill(tick, target, ticks, origin.holder);
    else giveStatus(tick, target, isCamouflage ? 'camouflage' : status, ticks, origin.holder);
  }
}

function modify(tick: Tick, origin: Origin, action: ActionOf<'modify'>, targets: Unit[]): void {
  const { stat, flat = 0, percent = 0, seconds, stacks = 1, unique } = action;
  const modifierFor = (target: Unit): HeldModifier => ({
    source: origin.source,
    stat,
    flat: measure(tick, origin, flat, target),
    percent: measure(tick, origin, percent, target),
    giver: unique ? 0 : origin.holder.id,
    slot: unique ? 0 : origin.slot,
    stacks: 1,
    until: Math.min(FOREVER, tick.now + durationOf(origin, seconds)),
  });
  const common = readsTarget(flat) || readsTarget(percent) ? null : modifierFor(origin.holder);
  for (const target of targets) {
    if (isStanding(target) && affordsLanding(tick, target))
      giveModifier(tick, target, common ?? modifierFor(target), stacks);
  }
}

function cleanse(tick: Tick, target: Unit): void {
  endStatuses(tick, target, isHarmful);
  if (!target.burst) target.gauges = emptyGauges();
}

/** What the holder of an art or a mark aims at itself goes to the aimed spot. */
function spotOf({ holder, area }: Origin, target: Unit): Spot {
  return target === holder && area ? area : target;
}

function mark(tick: Tick, origin: Origin, action: ActionOf<'strike' | 'glyph' | 'trap'>, target: Unit): void {
  const { x, z } = spotOf(origin, target);
  placeMark(tick.field, origin.holder.side, {
    kind: action.act,
    x,
    z,
    radius: toDistance(action.radius),
    from: tick.now,
    until: tick.now + toTicks(action.seconds),
    speed: 0,
    payload: payloadOf(originWith(origin, { other: target }), fixAmounts(tick, origin, action.steps)),
  });
}

/** Its first pulse is on the next tick, where all channels are run together. */
function beginChannel(tick: Tick, origin: Origin, action: ActionOf<'channel'>, target: Unit): void {
  if (!isStanding(origin.holder) || origin.holder.channel) return;
  origin.holder.channel = {
    payload: payloadOf(originWith(origin, { other: target }), action.steps),
    target: target.id,
    radius: toDistance(action.radius),
    pulseAt: tick.now + 1,
    until: tick.now + 1 + toTicks(action.seconds),
  };
}

function pay(
  ruleset: Ruleset,
  force: Force | null,
  action: ActionOf<'supply' | 'commandPoints' | 'credits' | 'layers'>,
  amount: number,
): void {
  if (!force) return;
  const { gains } = force;
  const added = (sum: number) => clamp(sum + amount, -LARGEST, LARGEST);
  if (action.act === 'layers') gains.layers[action.bond] = added(gains.layers[action.bond] ?? 0);
  else if (action.act === 'credits') gains.credits = added(gains.credits);
  else if (action.act === 'supply') force.supply = Math.max(0, added(force.supply));
  else gainCommandPoints(ruleset, force, amount);
}
