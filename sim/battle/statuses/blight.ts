import { percentOf, TICKS_PER_SECOND, toDistance, toTicks } from '../../measures.ts';
import { isWithin } from '../movement/distance.ts';
import { around } from '../movement/nearby.ts';
import type { Unit } from '../state.ts';
import { BLIGHTED, hasAny } from './statuses.ts';
import { intend, originOf, type Tick } from '../tick.ts';
import { healthBasis, unitById } from '../units/units.ts';
import { COSTS, mayDecide, spend } from '../work.ts';

/** A second of blight. Neighbours catch only what is left of it, so an outbreak ends when its first case would. */
export function runBlight(tick: Tick, carrier: Unit): void {
  const blight = hasAny(carrier, BLIGHTED) && carrier.statuses.find(({ status }) => status === 'blight');
  if (!blight || !mayDecide(tick, carrier.side)) return;
  const { blightHealthPercent, blightSpreadSeconds, blightSpreadRadius } = tick.ruleset.battle.statuses;
  const spread = toDistance(blightSpreadRadius);
  const origin = originOf(
    unitById(tick.field, blight.by) ?? carrier,
    { kind: 'status', id: 'blight' },
    'overTime',
  );
  const amount = Math.max(1, percentOf(healthBasis(tick.ruleset, carrier), blightHealthPercent));
  intend(tick, origin, { act: 'damage', amount, type: 'true' }, [carrier]);

  if (tick.now % toTicks(blightSpreadSeconds) !== 0) return;
  const seconds = (blight.until - tick.now) / TICKS_PER_SECOND;
  for (const friend of around(tick, carrier.side, carrier, spread)) {
    if (hasAny(friend, BLIGHTED) || friend.kit.apart) continue;
    if (isWithin(carrier, friend, spread)) {
      spend(tick, COSTS.landing);
      intend(tick, origin, { act: 'status', status: 'blight', seconds }, [friend]);
    }
  }
}
