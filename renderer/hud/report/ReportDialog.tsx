import { useState } from 'react';
import { useMatch } from '../../store/match.ts';
import { replayText } from '../../text/replay.ts';
import { together } from '../../text/together.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { Select } from '../../kit/Select.tsx';
import styles from './BattleReport.module.css';
import { BattleReport } from './BattleReport.tsx';
import { actHeadings, nameOfBattle } from './words.ts';

/** Any seat's report of any battle of the run so far. It opens on the last in which the watched seat fought. */
export function ReportDialog() {
  const view = useMatch((match) => match.view);
  const { history = [], seats = [] } = view ?? {};
  const acts = view?.acts.map((last, index) => ({ last, map: view.sites[index]?.map ?? null }));
  const watching = useMatch((match) => match.watching);
  const [chosen, choose] = useState(() => history.findLastIndex(({ seats }) => seats[watching]?.commander));
  const [seat, setSeat] = useState(watching);
  const battle = history[chosen];
  const record = battle?.seats[seat];
  const picker = (
    <>
      <Select
        label={replayText('controls.battle')}
        options={history.map(nameOfBattle)}
        groups={actHeadings(history, acts)}
        chosen={chosen}
        onChange={choose}
      />
      {seats.length > 1 && (
        <Select
          label={together('team.whose')}
          options={seats.map(({ name }) => name)}
          chosen={seat}
          onChange={setSeat}
        />
      )}
    </>
  );
  return (
    <Dialog title={replayText('report.title')} className={styles.dialog} onClose={closeDialog}>
      {battle && record && (
        <BattleReport
          heading={picker}
          seat={seat}
          battle={battle}
          deeds={record}
          leaks={record.leaks}
          settled={record}
          names={seats.map(({ name }) => name)}
        />
      )}
    </Dialog>
  );
}
