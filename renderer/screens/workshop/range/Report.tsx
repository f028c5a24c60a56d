import type { RangeReport } from '../../../../sim/workshop/testRange.ts';
import { formatNumber, tenths } from '../../../text/numbers.ts';
import { ui } from '../../../text/ui.ts';
import { workshop } from '../../../text/workshop.ts';
import styles from './Range.module.css';

type Figure = 'damage' | 'kill' | 'repair' | 'charge' | 'casts' | 'brownOut' | 'taken' | 'fate';

/** A machine that only aids its friends is judged by that alone. */
function figuresOf({ damagePerSecond, repairPerSecond, chargePerSecond }: RangeReport): Figure[] {
  const aid: Figure[] = [];
  if (repairPerSecond !== null) aid.push('repair');
  if (chargePerSecond !== null) aid.push('charge');
  const harm: Figure[] = damagePerSecond > 0 || aid.length === 0 ? ['damage', 'kill'] : [];
  return [...harm, ...aid, 'casts', 'brownOut', 'taken', 'fate'];
}

function wordsOf(report: RangeReport): Record<Figure, string> {
  const seconds = (value: number) => ui('units.seconds', { value: formatNumber(tenths(value)) });
  return {
    damage: formatNumber(tenths(report.damagePerSecond)),
    kill: report.secondsToKill === null ? workshop('range.noKill') : seconds(report.secondsToKill),
    repair: formatNumber(tenths(report.repairPerSecond ?? 0)),
    charge: formatNumber(tenths(report.chargePerSecond ?? 0)),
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
      {figuresOf(report).map((figure) => (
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
