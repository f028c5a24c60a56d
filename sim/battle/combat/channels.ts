/** A channel replaces a unit's attacks and stays on one target, pulsing at once and then each second. */
import { runPayload } from '../effects/steps.ts';
import { TICKS_PER_SECOND } from '../../measures.ts';
import { cooldownOf } from './skills.ts';
import type { Channel, Unit } from '../state.ts';
import { canAct, isSilenced } from '../statuses/statuses.ts';
import type { Tick } from '../tick.ts';
import { standingById } from '../units/units.ts';
import { mayDecide } from '../work.ts';

export function runChannels(tick: Tick): void {
  for (const unit of tick.unitIndex.standing) if (unit.channel) sustain(tick, unit, unit.channel);
}

function sustain(tick: Tick, unit: Unit, channel: Channel): void {
  const target = standingById(tick.field, channel.target);
  if (!target || tick.now >= channel.until || isSilenced(unit) || !canAct(unit)) {
    unit.channel = null;
    if (unit.kit.skill) unit.skillReadyAt = tick.now + cooldownOf(unit.kit.skill);
    return;
  }
  if (tick.now < channel.pulseAt || !mayDecide(tick, unit.side)) return;
  channel.pulseAt += TICKS_PER_SECOND;
  tick.field.stirredAt = tick.now;
  runPayload(tick, channel.payload, { x: target.x, z: target.z, radius: channel.radius });
}
