/** How the computer plays for the centre of a Skirmish, from what a player would see. */
import type { Ruleset } from '../../content/ruleset.ts';
import type { SkirmishView } from '../api/skirmishView.ts';
import { MOVE_ORDER_POINTS, moveOptions } from '../battle/orders/aiming.ts';
import type { Order } from '../battle/orders/orderSchema.ts';
import { isCentre } from '../battle/outcome/ending.ts';
import type { Frame, UnitFrame } from '../battle/view/frame.ts';
import { chassisOf } from '../blueprint/kit.ts';
import { tilesOf } from '../board/plateau.ts';
import { stepsBetween, type Tile } from '../board/tile.ts';
import { bestOf } from './best.ts';
import { canTakeOrders } from './orders.ts';

/**
 * While none of its machines holds the centre, it sends the one that gets nearest, and of those the toughest.
 * A machine that has a target is taken off it only to catch up, and only if that takes it all the way.
 */
export function decideMove(
  ruleset: Ruleset,
  { you, battle, centre }: SkirmishView,
  frame: Frame,
): Order | null {
  const layout = battle?.fields[0]?.layout;
  const points = frame.forces.find(({ seat }) => seat === you)?.commandPoints ?? 0;
  if (!layout || !centre || you === null || points < MOVE_ORDER_POINTS) return null;
  const goals = tilesOf(layout.plateau).filter((tile) => isCentre(layout.plateau, tile));
  const stepsLeft = (from: Tile) => Math.min(...goals.map((goal) => stepsBetween(from, goal)));
  const canHold = ({ holdsTile, wreck, look }: UnitFrame) =>
    holdsTile &&
    !wreck &&
    (ruleset.battle.flyersHoldCentre || chassisOf(ruleset, look.blueprint).locomotion !== 'flyer');
  const own = frame.units.filter((unit) => unit.seat === you && canHold(unit));
  if (own.some((unit) => stepsLeft(tileOf(unit)) === 0)) return null;

  const isBehind = (centre.seconds[you] ?? 0) < (centre.seconds[1 - you] ?? 0);
  const moves = own.filter(canTakeOrders).flatMap((unit) =>
    moveOptions(ruleset, layout, frame, unit.id)
      .map((to) => ({ unit, to, left: stepsLeft(to) }))
      .filter(({ left }) => (unit.target === 0 ? left < stepsLeft(tileOf(unit)) : isBehind && left === 0)),
  );
  const nearest = Math.min(...moves.map(({ left }) => left));
  const best = bestOf(
    moves.filter(({ left }) => left === nearest),
    ({ unit, to }) => unit.health + unit.shield - stepsBetween(tileOf(unit), to),
  );
  return best ? { type: 'orderMove', unit: best.unit.id, to: best.to } : null;
}

function tileOf({ tileX, tileZ }: UnitFrame): Tile {
  return { x: tileX, z: tileZ };
}
