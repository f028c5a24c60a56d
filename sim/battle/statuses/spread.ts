import type { Unit } from '../state.ts';
import type { Origin, Tick } from '../tick.ts';
import { buildUp, gaugeSize } from './elements.ts';
import { giveStatus, isHarmful } from './statuses.ts';

/** Only what is left of a status is passed on, so that passing it round never makes it last longer. */
export function spread(tick: Tick, origin: Origin, unit: Unit, mostTicks: number): void {
  const { holder, other } = origin;
  if (!other || other === unit || other.side !== unit.side) return;
  for (const { status, until } of other.statuses.filter(isHarmful))
    giveStatus(tick, unit, status, Math.min(mostTicks, until - tick.now), holder);
  if (other.burst) buildUp(tick, origin, unit, other.burst.element, gaugeSize(tick.ruleset, unit));
}
