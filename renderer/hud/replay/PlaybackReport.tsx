import { at } from '../../../sim/lookup.ts';
import type { RecordedBattle } from '../../../sim/replay/battleList.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { BattleReport } from '../report/BattleReport.tsx';
import styles from '../report/BattleReport.module.css';
import { nameOfBattle } from '../report/words.ts';
import { boardViewOf, useMatch } from '../../store/match.ts';
import { replayText } from '../../text/replay.ts';
import { useReplayPlayer } from '../../replay/replayPlayer.ts';

export function nameOfRecordedBattle(battle: RecordedBattle): string {
  return useMatch.getState().skirmish
    ? replayText('report.bout', { bout: battle.round })
    : nameOfBattle(battle);
}

/** The report of the battle on screen: the watched seat's, or both sides' in a Skirmish. */
export function PlaybackReport({ battles, onClose }: { battles: RecordedBattle[]; onClose: () => void }) {
  const battle = useReplayPlayer((player) => at(battles, player.battleIndex));
  const match = useMatch();
  const everyone = boardViewOf(match)?.seats ?? [];
  const seats = everyone.filter(({ seat }) => match.skirmish || seat === match.watching);
  const forces = battle.outcome.fields.flatMap((field) => field.forces);
  const leaks = battle.outcome.fields.flatMap((field) => field.leaks);
  return (
    <Dialog title={replayText('report.title')} className={styles.dialog} onClose={onClose}>
      {seats.map(({ seat, name }) => (
        <BattleReport
          key={seat}
          seat={seat}
          battle={battle}
          settled={battle.settled?.[seat]}
          names={everyone.map((each) => each.name)}
          heading={`${nameOfRecordedBattle(battle)} · ${name}`}
          deeds={forces.find((force) => force.seat === seat) ?? { machines: [], commander: null }}
          leaks={match.skirmish ? null : leaks.filter((leak) => leak.seat === seat)}
        />
      ))}
    </Dialog>
  );
}
