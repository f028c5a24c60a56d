import { SIDES } from '../../board/tile.ts';
import { toTicks } from '../../measures.ts';
import { drainPool, shareBossBar } from './assault.ts';
import { takeDown } from '../units/deaths.ts';
import { leakTheRest } from './leaks.ts';
import type { Assault, Battle, Unit } from '../state.ts';
import { openTick, type Tick } from '../tick.ts';
import { isFlying, isSkirmish } from '../units/units.ts';
import type { Plateau } from '../../board/plateau.ts';
import type { Tile } from '../../board/tile.ts';

/** The two middle columns of a Skirmish plateau, over its three or four middle rows. */
export function isCentre({ width, depth }: Plateau, { x, z }: Tile): boolean {
  return Math.abs(2 * x - (width - 1)) <= 1 && Math.abs(2 * z - (depth - 1)) <= 3;
}

export function checkEnding(tick: Tick, limit: number): void {
  if (isSkirmish(tick.field)) checkSkirmish(tick, limit);
  else checkDefence(tick, limit);
}

function checkDefence(tick: Tick, limit: number): void {
  const { field, now } = tick;
  if (field.spawns.length === 0 && isRustBeaten(tick)) {
    field.ending = 'cleared';
  } else if (now >= limit) {
    leakTheRest(tick);
    field.ending = 'limit';
  }
}

/** How long a battle waits for anyone to fire at a nest that is all that is left. */
const NEST_WAIT_SECONDS = 4;

function isRustBeaten({ field, unitIndex, now }: Tick): boolean {
  const left = unitIndex.sides[1];
  if (left.length !== 1) return left.length === 0;
  return left[0]?.kit.look.role === 'nest' && now - field.stirredAt >= toTicks(NEST_WAIT_SECONDS);
}

function checkSkirmish({ ruleset, field, unitIndex, plateau, now }: Tick, limit: number): void {
  const isInCentre = (unit: Unit) =>
    unit.holdsTile && isCentre(plateau, unit.tile) && (ruleset.battle.flyersHoldCentre || !isFlying(unit));
  const holders = SIDES.filter((side) => unitIndex.sides[side].some(isInCentre));
  if (holders.length === 1) for (const side of holders) field.teams[side].centreTicks++;

  if (unitIndex.sides.some((side) => side.every((unit) => unit.kit.look.kind === 'summon')))
    field.ending = 'cleared';
  else if (now >= limit) field.ending = 'limit';
  else if (now - field.stirredAt >= toTicks(ruleset.battle.standstillSeconds)) field.ending = 'standstill';
}

/** A boss battle ends on every field at once: with the bar, with the pool, or at the limit. */
export function checkAssault(battle: Battle, assault: Assault): void {
  shareBossBar(battle, assault);
  drainPool(battle, assault);
  if (assault.bossHealth > 0 && assault.life > 0 && battle.tick < battle.limit) return;
  for (const field of battle.fields) {
    field.ending = 'assault';
    if (assault.bossHealth > 0) continue;
    const tick = openTick(battle.ruleset, field, battle.tick);
    for (const boss of tick.unitIndex.bosses) {
      takeDown(tick, boss);
      field.events.push({
        tick: tick.now,
        type: 'death',
        unit: boss.id,
        by: 0,
        how: 'destroyed',
        x: boss.x,
        z: boss.z,
      });
    }
  }
}
