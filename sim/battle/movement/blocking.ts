/** A machine on the ground stops as many ground enemies as its block value, by contact. */
import { indexOf } from '../../board/plateau.ts';
import { TILE } from '../../measures.ts';
import { isWithin, tileUnder } from './distance.ts';
import type { Unit } from '../state.ts';
import { AFRAID, hasAny } from '../statuses/statuses.ts';
import { foesOf, notify, type Tick } from '../tick.ts';
import { isFlying, standingById, unitById } from '../units/units.ts';

const CONTACT = TILE * 0.75;

export function makeBlocks(tick: Tick): void {
  for (const enemy of tick.unitIndex.blockable) {
    if (enemy.blocker !== 0) keepBlock(tick, enemy);
    else if (!hasAny(enemy, AFRAID)) findBlocker(tick, enemy);
  }
}

function keepBlock(tick: Tick, enemy: Unit): void {
  const machine = standingById(tick.field, enemy.blocker);
  if (!machine || machine.blocking > machine.stats.block || hasAny(enemy, AFRAID)) release(tick, enemy);
}

/** An enemy can only touch a machine on its own tile or on the one that it is heading for. */
function findBlocker(tick: Tick, enemy: Unit): void {
  const { field, plateau } = tick;
  const here = field.holders[indexOf(plateau, enemy.tile)] ?? 0;
  if (here !== 0 && tryToBlock(tick, here, enemy)) return;
  const ahead = field.holders[indexOf(plateau, tileUnder(enemy.waypoint, enemy.side))] ?? 0;
  if (ahead !== 0 && ahead !== here) tryToBlock(tick, ahead, enemy);
}

function tryToBlock(tick: Tick, id: number, enemy: Unit): boolean {
  const machine = standingById(tick.field, id);
  if (!machine || machine.blocking >= machine.stats.block || machine.side === enemy.side) return false;
  if (isFlying(machine) || machine.isOrdered || !isWithin(enemy, machine, CONTACT)) return false;
  enemy.blocker = machine.id;
  machine.blocking++;
  notify(tick, machine, 'block', enemy);
  return true;
}

function release(tick: Tick, enemy: Unit): void {
  const machine = unitById(tick.field, enemy.blocker);
  if (machine) machine.blocking--;
  enemy.blocker = 0;
}

/** Lets go of whoever a unit blocks or is blocked by. */
export function releaseBlocks(tick: Tick, unit: Unit): void {
  release(tick, unit);
  if (unit.blocking === 0) return;
  for (const foe of foesOf(tick, unit)) if (foe.blocker === unit.id) release(tick, foe);
}
