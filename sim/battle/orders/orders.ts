import { objectionTo } from '../../board/layout.ts';
import { sameTile, type Tile } from '../../board/tile.ts';
import { payloadOf } from '../effects/payloads.ts';
import { toDistance } from '../../measures.ts';
import type { Refusal } from '../../validation/refusal.ts';
import { artOptions, MOVE_ORDER_POINTS, reachableTiles, type Walker } from './aiming.ts';
import { canWalk } from '../movement/brains.ts';
import { isHeld } from '../movement/claims.ts';
import { centreOf } from '../movement/distance.ts';
import { placeMark } from '../combat/placeMark.ts';
import type { Battle, Field, Force, Unit } from '../state.ts';
import { canAct, hasAny, ROOTED } from '../statuses/statuses.ts';
import { originOf } from '../tick.ts';
import { isStanding, moverOf, unitById } from '../units/units.ts';
import type { Order } from './orderSchema.ts';
import { countArt } from '../pair/progress.ts';

/** Given between two ticks, and carried out from the next. A refused order changes nothing. */
export function giveOrder(battle: Battle, seat: number, order: Order): Refusal | null {
  const field = battle.fields.find(({ forces }) => forces.some((force) => force.seat === seat));
  const force = field?.forces.find((other) => other.seat === seat);
  if (!field || !force || field.ending) return { code: 'wrongPhase' };
  if (!force.arts) return { code: 'ordersOff' };
  const unit = unitById(field, order.unit);
  const mayUse = force.onlyCasts ? order.type === 'orderArt' : unit?.seat === seat;
  if (!unit || unit.side !== force.side || !mayUse || unit.piece === 0) return { code: 'notYourMachine' };
  if (!isStanding(unit) || !canAct(unit)) return { code: 'machineBusy' };
  return order.type === 'orderMove'
    ? orderMove(field, force, unit, order.to)
    : orderArt(field, force, unit, order.art, order.at, battle.tick);
}

export function pay(force: Force, points: number): Refusal | null {
  if (force.commandPoints < points) {
    return { code: 'noCommandPoints', values: { needs: points, has: force.commandPoints } };
  }
  force.commandPoints -= points;
  return null;
}

function orderMove(field: Field, force: Force, unit: Unit, to: Tile): Refusal | null {
  if (hasAny(unit, ROOTED)) return { code: 'machineBusy' };
  const walker: Walker = {
    mover: moverOf(unit.kit, unit.seat),
    side: unit.side,
    tile: unit.tile,
    move: canWalk(unit) ? unit.stats.move : 0,
    isOccupied: (tile) => isHeld(field, tile),
  };
  if (walker.move === 0) return { code: 'cannotMove' };
  if (!reachableTiles(field.layout, walker).some((tile) => sameTile(tile, to))) {
    const objection = objectionTo(field.layout, walker.mover, to, 'walk', walker.isOccupied);
    return { code: objection === 'impassable' || objection === 'occupied' ? objection : 'outOfReach' };
  }
  const refusal = pay(force, MOVE_ORDER_POINTS);
  if (refusal) return refusal;
  unit.post = { x: to.x, z: to.z };
  unit.isOrdered = true;
  return null;
}

function orderArt(field: Field, force: Force, unit: Unit, id: string, at: Tile, now: number): Refusal | null {
  const art = force.arts?.find((known) => known.id === id);
  if (!art) return { code: 'unknownArt' };
  const option = artOptions(field.layout.plateau, art, unit.tile).find(({ tile }) => sameTile(tile, at));
  if (!option) return { code: 'outOfRange' };
  if (!option.inSight) return { code: 'outOfSight' };
  const refusal = pay(force, art.points);
  if (refusal) return refusal;
  countArt(field, unit);
  const payload = payloadOf(originOf(unit, { kind: 'art', id }, 'effect'), art.steps);
  const radius = toDistance(art.radius);
  placeMark(field, unit.side, {
    kind: 'art',
    ...centreOf(at),
    radius,
    from: now,
    until: now + 1,
    speed: 0,
    payload,
  });
  return null;
}
