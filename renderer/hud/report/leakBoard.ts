/** The board on which a battle's leaks are drawn. */
import type { Biome } from '../../../content/schema/terms.ts';
import type { ExpeditionView, Piece, RoundRecord } from '../../../sim/api/expeditionView.ts';
import type { WaveGroup } from '../../../sim/api/waveGroup.ts';
import type { Leak } from '../../../sim/battle/outcome/outcome.ts';
import { eastGatesOf, withoutObjective, type Layout } from '../../../sim/board/layout.ts';
import { actOf } from '../../../sim/expedition/calendar.ts';
import { objectiveOf } from '../../../sim/expedition/objectives.ts';
import { siteOf } from '../../../sim/expedition/route/sites.ts';
import { at } from '../../../sim/lookup.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { layoutOf } from '../map/siteLayout.ts';
import { kitOfLeak } from './words.ts';

export interface LeakBoard {
  layout: Layout;
  biome: Biome;
  pieces: Piece[];
  /** With their gates numbered as on this board. */
  leaks: Leak[];
  /** The groups whose ways are drawn. */
  ways: WaveGroup[];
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
  const numbered = leaks.map((leak) => ({ ...leak, gate: leak.gate % gates.length }));
  const isPresentWave = round === view.round && kind === 'wave';
  const objective =
    kind === 'wave' && objectiveOf(shownRuleset(), { length: view.length, round, sites: [site] });
  // Where an earlier round's nest or outpost stood is not kept, so the ways from it and by it are unknown.
  const areWaysKnown = isPresentWave || !objective || objective.kind === 'thief';
  const groups = isPresentWave ? at(view.seats, seat).wave.groups : [];
  return {
    layout: isPresentWave ? layout : withoutObjective(layout),
    biome: site.biome,
    pieces,
    leaks: numbered,
    ways: areWaysKnown ? numbered.filter(kitOfLeak).flatMap((leak) => waysOf(leak, groups)) : [],
  };
}

/** A leak does not name its group, so it gets the way of each that it can be from. A nest's brood is in none. */
function waysOf({ enemy, gate }: Leak, groups: WaveGroup[]): WaveGroup[] {
  const atGate = groups.filter((group) => group.gate === gate);
  const own = atGate.filter((group) => group.enemy === enemy);
  if (own.length > 0) return own;
  return [atGate.find(({ role }) => role === 'nest') ?? { enemy, gate, count: 1, second: 0, bounty: 0 }];
}
