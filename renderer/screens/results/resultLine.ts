import type { ExpeditionView, ResultsView } from '../../../sim/api/expeditionView.ts';
import { nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';

/** How the run ended, and for a victory that stopped short of the hidden core, by how much. */
export function resultLine({ briefing, round, rounds, core }: ExpeditionView, results: ResultsView): string {
  if (!results.won) return ui('results.fell', { round, rounds });
  const boss = nameOf('boss', briefing.boss);
  if (results.core === 'closed' && core && core.layers < core.needed)
    return ui('results.missedCore', { boss, ...core, count: core.needed - core.layers });
  return ui(`results.core.${results.core}`, { boss });
}
