import type { RoundRecord } from '../../../sim/api/expeditionView.ts';
import type { Leak } from '../../../sim/battle/outcome/outcome.ts';
import { useMatch } from '../../store/match.ts';
import { leakBoardOf } from './leakBoard.ts';
import { LeakMap } from './LeakMap.tsx';
import { Leaks } from './Leaks.tsx';

interface LeakReportProps {
  seat: number;
  battle: Pick<RoundRecord, 'round' | 'kind'>;
  leaks: Leak[];
  onPick?: (first: Leak) => void;
}

/** One seat's leaks in one battle, on a map and as a list. */
export function LeakReport({ seat, battle, leaks, onPick }: LeakReportProps) {
  const view = useMatch((match) => match.view);
  const board = view && leaks.length > 0 ? leakBoardOf(view, seat, battle, leaks) : null;
  return (
    <>
      {board && <LeakMap {...board} />}
      <Leaks leaks={board?.leaks ?? leaks} onPick={onPick} />
    </>
  );
}
