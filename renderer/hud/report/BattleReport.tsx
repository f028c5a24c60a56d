import type { ReactNode } from 'react';
import type { RoundRecord } from '../../../sim/api/expeditionView.ts';
import type { Leak } from '../../../sim/battle/outcome/outcome.ts';
import type { Deeds } from '../../../sim/battle/outcome/totals.ts';
import { helpTotalsOf } from '../../../sim/expedition/queries/help.ts';
import type { Settlement } from '../../../sim/replay/battleList.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { replayText } from '../../text/replay.ts';
import styles from './BattleReport.module.css';
import { ChallengeTags } from './Challenges.tsx';
import { HelpList } from './HelpList.tsx';
import { LeakReport } from './LeakReport.tsx';
import { salvageLines } from './salvageLines.ts';
import { TallyTable } from './TallyTable.tsx';

interface BattleReportProps {
  heading: ReactNode;
  seat: number;
  battle: Pick<RoundRecord, 'round' | 'kind'>;
  deeds: Deeds;
  /** Null where nothing can leak. */
  leaks: Leak[] | null;
  /** Known only of a battle that an Expedition has settled. */
  settled?: Settlement | undefined;
  /** By seat. */
  names: string[];
}

/** One seat's part in one battle. What went wrong comes first. */
export function BattleReport({ heading, seat, battle, deeds, leaks, settled, names }: BattleReportProps) {
  const salvage = salvageLines(settled?.salvage ?? [], leaks ?? []);
  return (
    <section className={styles.report}>
      <header>
        <h3>{heading}</h3>
        {leaks && (
          <b data-leaked={leaks.length > 0 || undefined}>
            {replayText(leaks.length > 0 ? 'leaks.some' : 'leaks.none', { count: leaks.length })}
          </b>
        )}
        <ChallengeTags challenges={settled?.challenges} />
      </header>
      {salvage.map(({ text, isWon }) => (
        <p key={text} className={styles.salvage} data-leaked={!isWon || undefined}>
          <Icon of={ICONS.salvage} />
          {text}
        </p>
      ))}
      <HelpList totals={helpTotalsOf([settled])} names={names} />
      {leaks && leaks.length > 0 && (
        <div className={styles.leaks}>
          <LeakReport seat={seat} battle={battle} leaks={leaks} />
        </div>
      )}
      {deeds.commander === null ? <p>{replayText('report.absent')}</p> : <TallyTable deeds={deeds} />}
    </section>
  );
}
