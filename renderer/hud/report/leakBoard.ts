/** The board on which a battle's leaks are drawn. */
import type { Biome } from '../../../content/schema/terms.ts';
import type { ExpeditionView, Piece, RoundRecord } from '../../../sim/api/expeditionView.ts';
import type { Leak } from '../../../sim/battle/outcome/outcome.ts';
import { eastGatesOf, type Layout } from '../../../sim/board/layout.ts';
import { actOf } from '../../../sim/expedition/calendar.ts';
import { siteOf } from '../../../sim/expedition/route/sites.ts';
import { at } from '../../../sim/lookup.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { layoutOf } from '../map/siteLayout.ts';

export interface LeakBoard {
  layout: Layout;
  biome: Biome;
  pieces: Piece[];
  /** With their gates numbered as on this board. */
  leaks: Leak[];
}

/** The seat's board as it stands. For a battle of an earlier act it is that act's plateau, which the army has left. */
export function leakBoardOf(
  view: ExpeditionView,
  seat: number,
  { round, kind }: Pick<RoundRecord, 'round' | 'kind'>,
  leaks: Leak[],
): LeakBoard {
  const site = view.sites[actOf(shownRuleset(), { length: view.length, round }) - 1] ?? siteOf(view);
  const { layout, pieces } =
    site === siteOf(view) ? at(view.seats, seat) : { layout: layoutOf(site), pieces: [] };
  // Each half of a pair's field numbers its own east gates.
  const gates = kind === 'assault' || kind === 'core' ? eastGatesOf(layout) : layout.gates;
  return {
    layout: round === view.round ? layout : { ...layout, objective: undefined },
    biome: site.biome,
    pieces,
    leaks: leaks.map((leak) => ({ ...leak, gate: leak.gate % gates.length })),
  };
}
