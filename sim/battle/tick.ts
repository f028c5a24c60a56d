/**
 * One field during one tick, and the buffers that keep either side from going first. A system reads the field and
 * queues what its units want; `resolve` then applies the queues in an order that does not depend on the side.
 */
import type { Ruleset } from '../../content/ruleset.ts';
import type { Action, Trigger } from '../../content/schema/effects.ts';
import type { Level } from '../../content/schema/terms.ts';
import type { Source } from '../blueprint/source.ts';
import type { Plateau } from '../board/plateau.ts';
import { otherSide, type Facing, type Side, type Tile } from '../board/tile.ts';
import { landingRank } from './effects/landingOrder.ts';
import type { HitCause } from './view/frame.ts';
import { isListening, unitIndexOf, type UnitIndex } from './units/unitIndex.ts';
import type { Field, Spot, Unit } from './state.ts';
import { rulesOn, triggerBit } from './effects/triggerIndex.ts';
import { isStanding } from './units/units.ts';
import { COSTS, spend, type Metered } from './work.ts';

export interface Tick extends Metered {
  ruleset: Ruleset;
  now: number;
  field: Field;
  plateau: Plateau;
  unitIndex: UnitIndex;
  intents: Intent[];
  occasions: Occasion[];
  claims: Claim[];
  /** Those whose stats or life the present wave has touched. */
  stale: Unit[];
  doomed: Unit[];
}

/** On whose behalf, and about what, an effect runs. */
export interface Origin {
  holder: Unit;
  other: Unit | null;
  source: Source;
  level: Level;
  /** Which of the holder's rules or skill steps it is. */
  slot: number;
  trigger: Trigger | null;
  cause: HitCause;
  /** The damage or repair that set it off. */
  amount: number;
  /** The spot and radius of an art, strike, glyph, trap or channel. */
  area: (Spot & { radius: number }) | null;
  /** How many effects have led to this one. */
  depth: number;
}

export interface Intent {
  origin: Origin;
  action: Action;
  /** All of one side. */
  targets: Unit[];
  /** Its place in the order of landing. */
  rank: number;
}

/** Something that happened to a unit which has a rule about it. */
export interface Occasion {
  holder: Unit;
  rule: number;
  other: Unit | null;
  amount: number;
  depth: number;
}

/** A bid for a tile, by a unit that is on the field or about to be. */
export interface Claim {
  unit: Unit;
  tile: Tile;
  how: 'step' | 'push' | 'jump' | 'enter';
  facing: Facing;
  depth: number;
}

/** Units look round this often when they have found nothing to do. */
export const THINK_TICKS = 5;

export function openTick(ruleset: Ruleset, field: Field, now: number): Tick {
  return {
    ruleset,
    now,
    field,
    plateau: field.layout.plateau,
    unitIndex: unitIndexOf(field),
    intents: [],
    occasions: [],
    claims: [],
    stale: [],
    doomed: [],
    work: [0, 0, 0, 0],
    account: 0,
  };
}

export function foesOf(tick: Tick, unit: { side: Side }): Unit[] {
  return tick.unitIndex.sides[otherSide(unit.side)];
}

export function friendsOf(tick: Tick, unit: { side: Side }): Unit[] {
  return tick.unitIndex.sides[unit.side];
}

/** Spreads the looking round over the ticks, by a count that is the same for a unit and its mirror image. */
export function isThinking(tick: Tick, unit: Unit): boolean {
  return (tick.now + ((unit.id - 1) >> 1)) % THINK_TICKS === 0;
}

export function originOf(holder: Unit, source: Source, cause: HitCause): Origin {
  return {
    holder,
    other: null,
    source,
    level: 1,
    slot: 0,
    trigger: null,
    cause,
    amount: 0,
    area: null,
    depth: 0,
  };
}

/** A spread would do, but engines give its copies differing layouts, and every landing reads an origin. */
export function originWith(origin: Origin, changes: Partial<Origin>): Origin {
  const { holder, other, source, level, slot, trigger, cause, amount, area, depth } = origin;
  return Object.assign({ holder, other, source, level, slot, trigger, cause, amount, area, depth }, changes);
}

export function intend(tick: Tick, origin: Origin, action: Action, targets: Unit[]): void {
  const first = targets[0];
  if (!first) return;
  tick.intents.push({
    origin,
    action,
    targets,
    rank: landingRank(action, origin.holder.side !== first.side),
  });
}

/** Tells a unit's rules of a trigger. `depth` is that of the effect which caused it. */
export function notify(
  tick: Tick,
  holder: Unit,
  trigger: Trigger,
  other: Unit | null,
  depth = 0,
  amount = 0,
): void {
  if (
    holder.triggerBits === 0 ||
    (holder.triggerBits & triggerBit(trigger)) === 0 ||
    depth >= tick.ruleset.battle.effectDepth
  )
    return;
  for (const rule of rulesOn(holder.kit, trigger))
    tick.occasions.push({ holder, rule, other, amount, depth: depth + 1 });
}

/** Tells a side's standing units and commanders, other than the one that it is about. */
export function notifySide(tick: Tick, side: Side, trigger: Trigger, other: Unit, depth: number): void {
  const { units } = tick.field.teams[side];
  const before = tick.occasions.length;
  const bit = triggerBit(trigger);
  for (const unit of units)
    if ((unit.triggerBits & bit) !== 0 && isListening(unit) && unit !== other)
      notify(tick, unit, trigger, other, depth);
  spend(tick, units.length + (tick.occasions.length - before) * COSTS.rule);
}

export function markStale(tick: Tick, unit: Unit): void {
  if (unit.isStale) return;
  unit.isStale = true;
  tick.stale.push(unit);
}

/** Only the first blow that ends a life counts. */
export function doom(
  tick: Tick,
  unit: Unit,
  how: NonNullable<Unit['doom']>['how'],
  by: number,
  depth: number,
): void {
  if (unit.doom || !isStanding(unit)) return;
  unit.doom = { by, how, depth };
  tick.doomed.push(unit);
}
