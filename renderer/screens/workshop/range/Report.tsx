import type { RangeReport } from '../../../../sim/workshop/testRange.ts';
import { formatNumber } from '../../../text/numbers.ts';
import { ui } from '../../../text/ui.ts';
import { workshop } from '../../../text/workshop.ts';
import { tenths } from '../tenths.ts';
import styles from './Range.module.css';

const FIGURES = ['damage', 'kill', 'casts', 'brownOut', 'taken', 'fate'] as const;

function wordsOf(report: RangeReport): Record<(typeof FIGURES)[number], string> {
  const seconds = (value: number) => ui('units.seconds', { value: formatNumber(tenths(value)) });
  return {
    damage: formatNumber(tenths(report.damagePerSecond)),
    kill: report.secondsToKill === null ? workshop('range.noKill') : seconds(report.secondsToKill),
    casts: formatNumber(report.casts),
    brownOut: seconds(report.brownOutSeconds),
    taken: formatNumber(report.taken),
    fate: workshop(report.wasDestroyed ? 'range.destroyed' : 'range.standing'),
  };
}

export function Report({ report, before }: { report: RangeReport; before: RangeReport | null }) {
  const now = wordsOf(report);
  const then = wordsOf(before ?? report);
  return (
    <dl className={styles.report} aria-label={workshop('range.report')}>
      {FIGURES.map((figure) => (
        <div key={figure} data-figure={figure}>
          <dt>{workshop(`range.figures.${figure}`)}</dt>
          <dd>{now[figure]}</dd>
          {then[figure] !== now[figure] && (
            <dd className={styles.was}>{workshop('range.was', { value: then[figure] })}</dd>
          )}
        </div>
      ))}
    </dl>
  );
}
