import type { Refusal } from '../../validation/refusal.ts';
import type { Battle } from '../state.ts';
import { landingOf, machineOf } from '../units/reserves.ts';
import { isStanding } from '../units/units.ts';
import { pay } from './orders.ts';

export const RESERVE_ORDER_POINTS = 1;

/** Sends a seat's reserve before its own field is clear. */
export function callReserve(battle: Battle, seat: number): Refusal | null {
  const field = battle.fields.find(({ forces }) => forces.some((force) => force.seat === seat));
  const force = field?.forces.find((each) => each.seat === seat);
  const reserve = force?.reserve;
  if (!field || !force || reserve?.status !== 'home') return { code: 'noReserve' };
  const machine = machineOf(field, reserve);
  if (!machine || !isStanding(machine)) return { code: 'machineBusy' };
  if (!landingOf(battle, reserve, machine)) return { code: 'reserveNotNeeded' };
  const refusal = pay(force, RESERVE_ORDER_POINTS);
  if (!refusal) reserve.status = 'called';
  return refusal;
}
