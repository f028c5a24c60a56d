import type { Objective } from '../../../content/schema/rust.ts';
import type { WaveView } from '../../../sim/api/expeditionView.ts';
import type { Frame } from '../../../sim/battle/view/frame.ts';
import { toTicks } from '../../../sim/measures.ts';

export type ObjectiveStatus =
  | { state: 'coming' | 'met' | 'missed' }
  /** The nest or the thief is on the field. */
  | { state: 'health'; percent: number }
  | { state: 'arrivals'; count: number; most: number };

/** How an objective stands in a running battle. */
export function objectiveStatusOf(objective: Objective, wave: WaveView, frame: Frame): ObjectiveStatus {
  const { arrivals, units, tick } = frame;
  if (objective.kind === 'outpost')
    return arrivals > objective.withstands
      ? { state: 'missed' }
      : { state: 'arrivals', count: arrivals, most: objective.withstands };
  if (arrivals > 0) return { state: 'missed' };
  const target = units.find(({ look }) => look.role === objective.kind);
  if (target) return { state: 'health', percent: Math.ceil((100 * target.health) / target.maxHealth) };
  const second = wave.groups.find(({ role }) => role === objective.kind)?.second ?? Infinity;
  return { state: tick > toTicks(second) ? 'met' : 'coming' };
}
