import type { ReactNode } from 'react';
import type { Challenges, RoundRecord } from '../../../sim/api/expeditionView.ts';
import type { Leak } from '../../../sim/battle/outcome/outcome.ts';
import type { Deeds } from '../../../sim/battle/outcome/totals.ts';
import { replayText } from '../../text/replay.ts';
import styles from './BattleReport.module.css';
import { ChallengeTags } from './Challenges.tsx';
import { LeakReport } from './LeakReport.tsx';
import { TallyTable } from './TallyTable.tsx';

interface BattleReportProps {
  heading: ReactNode;
  seat: number;
  battle: Pick<RoundRecord, 'round' | 'kind'>;
  deeds: Deeds;
  /** Null where nothing can leak. */
  leaks: Leak[] | null;
  challenges?: Challenges | undefined;
}

/** One seat's part in one battle. What went wrong comes first. */
export function BattleReport({ heading, seat, battle, deeds, leaks, challenges }: BattleReportProps) {
  return (
    <section className={styles.report}>
      <header>
        <h3>{heading}</h3>
        {leaks && (
          <b data-leaked={leaks.length > 0 || undefined}>
            {replayText(leaks.length > 0 ? 'leaks.some' : 'leaks.none', { count: leaks.length })}
          </b>
        )}
        <ChallengeTags challenges={challenges} />
      </header>
      {leaks && leaks.length > 0 && (
        <div className={styles.leaks}>
          <LeakReport seat={seat} battle={battle} leaks={leaks} />
        </div>
      )}
      {deeds.commander === null ? <p>{replayText('report.absent')}</p> : <TallyTable deeds={deeds} />}
    </section>
  );
}
