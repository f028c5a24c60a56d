import type { OwnView, SeatView } from '../../../sim/api/expeditionView.ts';
import { armyOf } from '../army.ts';

export interface ReadyWarning {
  about:
    | 'emptyBoard'
    | 'idleMachines'
    | 'relic'
    | 'bargain'
    | 'reward'
    | 'earthworks'
    | 'lostCredits'
    | 'unspentCredits';
  count: number;
}

/** What a player would regret on pressing Ready now, the worst first. */
export function readyWarnings(seat: SeatView, own: OwnView, isBossNext = false): ReadyWarning[] {
  const { fielded, idle } = armyOf(seat);
  const warnings: ReadyWarning[] = [
    fielded === 0 ? { about: 'emptyBoard', count: 1 } : { about: 'idleMachines', count: idle },
    { about: 'relic', count: own.prizes.length },
    { about: 'bargain', count: own.bargains.length },
    { about: 'reward', count: own.reward ? 1 : 0 },
    { about: 'earthworks', count: own.earthworks.length },
    isBossNext
      ? { about: 'unspentCredits', count: seat.credits > own.carry ? seat.credits : 0 }
      : { about: 'lostCredits', count: seat.credits - own.carry },
  ];
  return warnings.filter(({ count }) => count > 0);
}
