import type { Ruleset } from '../../../content/ruleset.ts';
import { createBattle } from '../../battle/create.ts';
import { allUnits } from '../../battle/units/units.ts';
import { at, remembered } from '../../lookup.ts';
import type { SeatView } from '../../api/expeditionView.ts';
import { homeFieldOf } from '../fights/fields.ts';
import { forceOf } from '../fights/muster.ts';

/** By piece: the stats with which each one on the board would start a battle, bonds, traits and cards included. */
export function startingStatsOf(ruleset: Ruleset, seat: SeatView) {
  return knownStatsOf(ruleset)(seat);
}

const knownStatsOf = remembered((ruleset: Ruleset) =>
  remembered((seat: SeatView) => {
    const { layout } = homeFieldOf(seat);
    const forces = layout.zones.map((zone) => forceOf(ruleset, seat, zone));
    const { fields } = createBattle(ruleset, {
      seed: '',
      limit: 0,
      fields: [{ layout, forces, spawns: [] }],
    });
    return new Map(allUnits(at(fields, 0)).map(({ piece, stats }) => [piece, stats]));
  }),
);
