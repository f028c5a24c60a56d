/** Turning friends into ammunition, and firing it. */
import type { DamageType } from '../../../content/schema/terms.ts';
import { otherSide } from '../../board/tile.ts';
import { pickOne } from '../../random.ts';
import type { Unit } from '../state.ts';
import { endStatuses, giveStatus } from '../statuses/statuses.ts';
import { canSee } from './targeting.ts';
import { allOf } from '../movement/nearby.ts';
import { doom, intend, type Origin, type Tick } from '../tick.ts';
import { isBossOrWarden, standingById } from '../units/units.ts';

function caughtBy(tick: Tick, captor: Unit): number {
  return allOf(tick, captor.side).filter((friend) => friend.capture?.by === captor.id).length;
}

export function capture(tick: Tick, captor: Unit, prey: Unit, ticks: number, most: number): void {
  if (prey === captor || prey.side !== captor.side || isBossOrWarden(prey)) return;
  if (prey.capture || captor.capture || caughtBy(tick, prey) > 0) return;
  if (captor.rounds + caughtBy(tick, captor) >= most) return;
  prey.capture = { by: captor.id, until: tick.now + ticks };
  giveStatus(tick, prey, 'pinned', ticks, captor);
  giveStatus(tick, captor, 'pinned', ticks, captor);
}

/** Prey whose captor has fallen goes free. */
export function finishCapture(tick: Tick, prey: Unit, { by, until }: NonNullable<Unit['capture']>): void {
  const captor = standingById(tick.field, by);
  if (captor && tick.now < until) return;
  prey.capture = null;
  if (!captor) return endStatuses(tick, prey, ({ status }) => status === 'pinned');
  captor.rounds++;
  doom(tick, prey, 'exit', 0, 0);
}

export function volley(tick: Tick, origin: Origin, gunner: Unit, amount: number, type: DamageType): void {
  const foes = allOf(tick, otherSide(gunner.side)).filter((foe) => canSee(gunner, foe, true));
  for (; gunner.rounds > 0; gunner.rounds--) {
    const foe = pickOne(tick.field.teams[gunner.side].stream, foes);
    if (!foe) return;
    tick.field.events.push({ tick: tick.now, type: 'shot', from: gunner.id, to: foe.id, voice: 'missile' });
    intend(tick, origin, { act: 'damage', amount, type }, [foe]);
  }
}
