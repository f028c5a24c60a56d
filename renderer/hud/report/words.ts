import { content } from '../../../content/index.ts';
import type { Leak } from '../../../sim/battle/outcome.ts';
import { enemyKit } from '../../../sim/blueprint/catalogue.ts';
import { GATES } from '../../../sim/expedition/waves.ts';
import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import type { RoundRecord } from '../../../sim/protocol/view.ts';
import { formatClock } from '../../text/numbers.ts';
import { replayText } from '../../text/replay.ts';
import { ui } from '../../text/ui.ts';

export function clockOf(ticks: number): string {
  return formatClock(Math.floor(ticks / TICKS_PER_SECOND));
}

export function nameOfBattle({ round, kind }: Pick<RoundRecord, 'round' | 'kind'>): string {
  if (kind === 'wave') return ui('top.round', { round });
  return replayText('report.battle', { round, kind: ui(`battles.${kind}`) });
}

/** Null for one that no wave lists, such as another enemy's summon. */
export function kitOfLeak({ enemy }: Leak) {
  return content.enemies.find(enemy) ? enemyKit(enemy) : null;
}

/** Each half of a shared field numbers its own gates. */
export function wayOf(leak: Leak): string {
  const locomotion = kitOfLeak(leak)?.locomotion;
  const way = locomotion === 'flyer' || locomotion === 'hover' ? locomotion : 'walker';
  return replayText(`leaks.ways.${way}`, { gate: (leak.gate % GATES.length) + 1 });
}
