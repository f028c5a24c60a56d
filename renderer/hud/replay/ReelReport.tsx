import { at } from '../../../sim/lookup.ts';
import type { Reel } from '../../../sim/replay/battleList.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { BattleReport } from '../report/BattleReport.tsx';
import styles from '../report/BattleReport.module.css';
import { nameOfBattle } from '../report/words.ts';
import { boardViewOf, useMatch } from '../../store/match.ts';
import { replayText } from '../../text/replay.ts';
import { useScreening } from '../../replay/store.ts';

export function nameOfReel(reel: Reel): string {
  return useMatch.getState().skirmish ? replayText('report.bout', { bout: reel.round }) : nameOfBattle(reel);
}

/** The report of the battle on screen: the watched seat's, or both sides' in a Skirmish. */
export function ReelReport({ reels, onClose }: { reels: Reel[]; onClose: () => void }) {
  const reel = useScreening((screening) => at(reels, screening.reel));
  const match = useMatch();
  const seats =
    boardViewOf(match)?.seats.filter(({ seat }) => match.skirmish || seat === match.watching) ?? [];
  const forces = reel.outcome.fields.flatMap((field) => field.forces);
  const leaks = reel.outcome.fields.flatMap((field) => field.leaks);
  return (
    <Dialog title={replayText('report.title')} className={styles.dialog} onClose={onClose}>
      {seats.map(({ seat, name }) => (
        <BattleReport
          key={seat}
          seat={seat}
          heading={`${nameOfReel(reel)} · ${name}`}
          deeds={forces.find((force) => force.seat === seat) ?? { machines: [], commander: null }}
          leaks={match.skirmish ? null : leaks.filter((leak) => leak.seat === seat)}
        />
      ))}
    </Dialog>
  );
}
