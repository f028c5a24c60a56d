/** Who did what for a seat in one battle. */
import type { BattleKind, RoundRecord } from '../../api/expeditionView.ts';
import type { Help } from '../../api/teamwork.ts';
import type { ForceOutcome } from '../../battle/outcome/outcome.ts';
import type { Expedition, Seat } from '../state.ts';

export function helpFor(match: Expedition, seat: Seat, kind: BattleKind, forces: ForceOutcome[]): Help[] {
  const help: Help[] = seat.gift ? [{ kind: 'gift', ...seat.gift }] : [];
  for (const { from, to, group } of kind === 'wave' ? match.trades : [])
    if (from === seat.index && to !== null)
      help.push({ kind: 'group', by: to, enemy: group.enemy, count: group.count });
  for (const { seat: by, reserve, rescued = [] } of forces) {
    if (reserve?.seat === seat.index) {
      const { look, dealt, repaired, kills } = reserve;
      help.push({ kind: 'reserve', by, look, dealt, repaired, kills });
    }
    const kills = rescued.filter((owner) => owner === seat.index).length;
    if (kills > 0) help.push({ kind: 'rescue', by, kills });
  }
  return help;
}

/** Whether the seat's machines destroyed a teammate's enemy in that round, as a reserve or in a shared battle. */
export function hasHelped(history: readonly RoundRecord[], round: number, seat: number): boolean {
  return history
    .filter((record) => record.round === round)
    .flatMap(({ seats }) => seats.flatMap(({ help = [] }) => help))
    .some((help) => help.by === seat && 'kills' in help && help.kills > 0);
}
