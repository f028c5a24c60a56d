/** What the team plan lists of a seat's wave. */
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import type { Trade } from '../../../sim/api/teamwork.ts';
import type { WaveGroup } from '../../../sim/api/waveGroup.ts';
import type { Kit } from '../../../sim/blueprint/kit.ts';
import { fieldedOf } from '../../../sim/expedition/pieces/holdings.ts';
import { answeringParts, canHurt, questionOf } from '../../../sim/expedition/queries/answers.ts';
import { kitOfPenned, kitOfPiece } from '../../../sim/expedition/queries/looks.ts';
import { hasTraded, isTradable, tradeOf } from '../../../sim/expedition/team/trades.ts';
import { at } from '../../../sim/lookup.ts';
import { teamworkOf } from '../../store/teamwork.ts';
import { shownRuleset } from '../../shownRuleset.ts';

export interface WaveRow {
  /** Its place in the seat's wave. Null for a group that the seat has handed over. */
  index: number | null;
  group: WaveGroup;
  /** The offer or the trade that it is in. */
  trade: Trade | undefined;
  canOffer: boolean;
}

/** A traded group and a teammate's offer come first. The player's own offer stays under their pointer. */
export function waveRowsOf(view: ExpeditionView, { seat, wave }: SeatView): WaveRow[] {
  const trade = tradeOf(view.trades, seat);
  const isOwn = seat === view.you;
  const mayOffer = isOwn && teamworkOf(view).trade && !hasTraded(view.trades, seat) && wave.groups.length > 1;
  const rows = wave.groups.map((group, index): WaveRow => {
    const isInTrade = trade?.to === null ? trade.index === index : group.from !== undefined;
    return {
      index,
      group,
      trade: isInTrade ? trade : undefined,
      canOffer: mayOffer && !isInTrade && isTradable(group),
    };
  });
  if (trade?.from === seat && trade.to !== null)
    return [{ index: null, group: trade.group, trade, canOffer: false }, ...rows];
  return mayOffer ? rows : rows.toSorted((a, b) => Number(!a.trade) - Number(!b.trade));
}

/** Rows with the same question, which the same boards can hit, in the order of their first ones. */
export function sectionsOf(
  seats: SeatView[],
  rows: WaveRow[],
): { key: string; enemy: string; rows: WaveRow[] }[] {
  const keys = rows.map(({ group: { enemy } }) =>
    [questionOf(shownRuleset(), enemy), ...seats.map((seat) => answersOf(seat, enemy) === null)].join(),
  );
  return [...new Set(keys)].map((key) => ({
    key,
    enemy: at(rows, keys.indexOf(key)).group.enemy,
    rows: rows.filter((_, index) => keys[index] === key),
  }));
}

/** The machines on a seat's board that answer an enemy's question. Null if none of the board can hit it. */
export function answersOf({ pieces }: SeatView, enemy: string): Kit[] | null {
  const ruleset = shownRuleset();
  const machines = fieldedOf(pieces).map((unit) => kitOfPiece(ruleset, unit));
  if (!machines.some((machine) => canHurt(machine, kitOfPenned(ruleset, enemy)))) return null;
  return machines.filter(
    (machine) => answeringParts(ruleset, machine, questionOf(ruleset, enemy)).length > 0,
  );
}
