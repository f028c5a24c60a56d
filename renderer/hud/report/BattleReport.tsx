import type { ReactNode } from 'react';
import type { Leak, Tally } from '../../../sim/battle/outcome.ts';
import { totalOf, type Deeds } from '../../../sim/battle/report.ts';
import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import { Portrait } from '../../scene/models/Portrait.tsx';
import { nameOfLook } from '../../text/describe/index.ts';
import { formatNumber } from '../../text/numbers.ts';
import { replayText } from '../../text/replay.ts';
import { Stars } from '../marks.tsx';
import styles from './BattleReport.module.css';
import { Leaks } from './Leaks.tsx';

const COLUMNS = ['dealt', 'taken', 'repaired', 'kills', 'brownOutTicks'] as const;

interface BattleReportProps {
  heading: ReactNode;
  deeds: Deeds;
  /** Null where nothing can leak. */
  leaks: Leak[] | null;
}

/** One seat's part in one battle. */
export function BattleReport({ heading, deeds, leaks }: BattleReportProps) {
  const { commander } = deeds;
  const total = totalOf(deeds);
  return (
    <section className={styles.report}>
      <h3>{heading}</h3>
      {commander === null ? (
        <p>{replayText('report.absent')}</p>
      ) : (
        <table className={styles.table}>
          <thead>
            <tr>
              {(['machine', ...COLUMNS] as const).map((column) => (
                <th key={column}>{replayText(`report.columns.${column}`)}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {deeds.machines
              .toSorted((a, b) => b.dealt - a.dealt)
              .map((machine) => (
                <Row key={machine.piece} tally={machine} total={total}>
                  <Portrait look={machine.look} size={28} />
                  <bdi>{nameOfLook(machine.look)}</bdi>
                  <Stars level={machine.look.rank} />
                </Row>
              ))}
            {COLUMNS.some((column) => commander[column] > 0) && (
              <Row tally={commander} total={total}>
                {replayText('report.commander')}
              </Row>
            )}
          </tbody>
          <tfoot>
            <Row tally={total}>{replayText('report.total')}</Row>
          </tfoot>
        </table>
      )}
      {leaks && (
        <>
          <h3>{replayText(leaks.length > 0 ? 'leaks.some' : 'leaks.none', { count: leaks.length })}</h3>
          <Leaks leaks={leaks} />
        </>
      )}
    </section>
  );
}

/** Behind each figure, a bar shows its share of the total. */
function Row({ tally, total, children }: { tally: Tally; total?: Tally; children: ReactNode }) {
  return (
    <tr>
      <th scope="row">
        <span>{children}</span>
      </th>
      {COLUMNS.map((column) => (
        <td
          key={column}
          data-column={column}
          data-zero={tally[column] === 0 || undefined}
          style={{ '--share': total ? tally[column] / Math.max(1, total[column]) : 0 }}
        >
          {column === 'brownOutTicks'
            ? replayText('report.seconds', { seconds: Math.ceil(tally[column] / TICKS_PER_SECOND) })
            : formatNumber(tally[column])}
        </td>
      ))}
    </tr>
  );
}
