import { useState } from 'react';
import { useMatch } from '../../store/match.ts';
import { replayText } from '../../text/replay.ts';
import { closeDialog } from '../dialogs.ts';
import { Dialog } from '../kit/Dialog.tsx';
import { Select } from '../kit/Select.tsx';
import styles from './BattleReport.module.css';
import { BattleReport } from './BattleReport.tsx';
import { nameOfBattle } from './words.ts';

/** The watched seat's report of any battle of the run so far. It opens on the last in which the seat fought. */
export function ReportDialog() {
  const history = useMatch(({ view }) => view?.history) ?? [];
  const watching = useMatch((match) => match.watching);
  const [chosen, choose] = useState(() => history.findLastIndex(({ seats }) => seats[watching]?.commander));
  const record = history[chosen]?.seats[watching];
  const picker = (
    <Select
      label={replayText('transport.battle')}
      options={history.map(nameOfBattle)}
      chosen={chosen}
      onChange={choose}
    />
  );
  return (
    <Dialog title={replayText('report.title')} className={styles.dialog} onClose={closeDialog}>
      {record && <BattleReport heading={picker} deeds={record} leaks={record.leaks} />}
    </Dialog>
  );
}
