import { createBattle } from '../../battle/create.ts';
import { allUnits } from '../../battle/units.ts';
import { at, remembered } from '../../lookup.ts';
import type { SeatView } from '../../protocol/view.ts';
import { homeFieldOf } from '../fights/fields.ts';
import { forceOf } from '../fights/muster.ts';

/** By piece: the stats with which each one on the board would start a battle, bonds, traits and cards included. */
export const startingStatsOf = remembered((seat: SeatView) => {
  const { layout } = homeFieldOf(seat);
  const forces = layout.zones.map((zone) => forceOf(seat, zone));
  const { fields } = createBattle({ seed: '', limit: 0, fields: [{ layout, forces, spawns: [] }] });
  return new Map(allUnits(at(fields, 0)).map(({ piece, stats }) => [piece, stats]));
});
