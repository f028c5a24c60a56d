import type { Leak } from '../../battle/outcome/outcome.ts';
import { totalOf } from '../../battle/outcome/totals.ts';
import type { Look } from '../../blueprint/kit.ts';
import type { BattleKind, RoundRecord } from '../../api/expeditionView.ts';
import { isRescuable } from '../fights/losses.ts';

export interface RoundFought {
  round: number;
  /** Of its first battle. */
  kind: BattleKind | undefined;
  /** What was left after it. */
  life: number;
  lost: number;
  earned: number;
  salvage: string[];
  leaks: Leak[];
  /** How many more leaked, and were stopped in a joint defence. */
  rescued: number;
  /** By machines, and by the bonds, doctrine and cards that no machine held. */
  dealt: number;
  /** The hardest hitter first. */
  machines: { piece: number; look: Look; dealt: number }[];
}

/** One seat's history by round. A round can hold two battles: a wave and a joint defence. */
export function roundsFought(history: readonly RoundRecord[], seat: number): RoundFought[] {
  return [...new Set(history.map(({ round }) => round))].map((round) => {
    const battles = history
      .filter((record) => record.round === round)
      .flatMap(({ seats }) => seats[seat] ?? []);
    const machines = new Map<number, RoundFought['machines'][number]>();
    for (const { piece, look, dealt } of battles.flatMap((battle) => battle.machines))
      machines.set(piece, { piece, look, dealt: dealt + (machines.get(piece)?.dealt ?? 0) });
    const [own = [], afterHelp] = battles.map((battle) => battle.leaks);
    const leaks = afterHelp ? [...own.filter((leak) => !isRescuable(leak)), ...afterHelp] : own;
    return {
      round,
      kind: history.find((record) => record.round === round)?.kind,
      life: battles.at(-1)?.life ?? 0,
      lost: battles.reduce((sum, { lost }) => sum + lost, 0),
      earned: battles.reduce((sum, { earned }) => sum + earned, 0),
      salvage: battles.flatMap(({ salvage }) => salvage),
      leaks,
      rescued: Math.max(0, own.length - leaks.length),
      dealt: battles.reduce((sum, battle) => sum + totalOf(battle).dealt, 0),
      machines: [...machines.values()].toSorted((a, b) => b.dealt - a.dealt),
    };
  });
}
