import type { ReactNode } from 'react';
import type { Tally } from '../../../sim/battle/outcome/outcome.ts';
import { totalOf, type Deeds } from '../../../sim/battle/outcome/totals.ts';
import { TICKS_PER_SECOND } from '../../../sim/measures.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { nameOfLook } from '../../text/describe/index.ts';
import { formatNumber } from '../../text/numbers.ts';
import { replayText } from '../../text/replay.ts';
import { ui } from '../../text/ui.ts';
import { Stars } from '../marks.tsx';
import styles from './TallyTable.module.css';

const COLUMNS = ['dealt', 'taken', 'repaired', 'kills', 'casts', 'brownOutTicks'] as const;

/** What each machine of one force did in a battle, and how it came out. */
export function TallyTable({ deeds }: { deeds: Deeds }) {
  const { machines, commander } = deeds;
  const total = totalOf(deeds);
  return (
    <table className={styles.table}>
      <thead>
        <tr>
          {(['machine', ...COLUMNS, 'health'] as const).map((column) => (
            <th key={column}>{replayText(`report.columns.${column}`)}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {machines
          .toSorted((a, b) => b.dealt - a.dealt)
          .map((machine) => (
            <Row key={machine.piece} tally={machine} total={total} health={machine.health}>
              <Portrait look={machine.look} size={28} />
              <bdi>{nameOfLook(machine.look)}</bdi>
              {machine.look.rank > 1 && <Stars level={machine.look.rank} />}
            </Row>
          ))}
        {commander && COLUMNS.some((column) => commander[column] > 0) && (
          <Row tally={commander} total={total}>
            {replayText('report.commander')}
          </Row>
        )}
      </tbody>
      <tfoot>
        <Row tally={total}>{replayText('report.total')}</Row>
      </tfoot>
    </table>
  );
}

interface RowProps {
  tally: Tally;
  total?: Tally;
  /** In thousandths. */
  health?: number;
  children: ReactNode;
}

/** Behind each figure, a bar shows its share of the total. */
function Row({ tally, total, health, children }: RowProps) {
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
            ? ui('units.seconds', { value: Math.ceil(tally[column] / TICKS_PER_SECOND) })
            : formatNumber(tally[column])}
        </td>
      ))}
      {health !== undefined && (
        <td data-column="health" data-zero={health === 0 || undefined} style={{ '--share': health / 1000 }}>
          {health === 0 ? replayText('report.wreck') : ui('units.percent', { value: Math.ceil(health / 10) })}
        </td>
      )}
    </tr>
  );
}
