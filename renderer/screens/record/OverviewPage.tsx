import clsx from 'clsx';
import { lifetimeOf, LIFETIME_FIGURES } from '../../../sim/record/lifetime.ts';
import type { Standing } from '../../../sim/record/standing.ts';
import { Empty } from '../../kit/Empty.tsx';
import { ICONS } from '../../kit/icons.ts';
import { formatNumber, formatShort } from '../../text/numbers.ts';
import { recordText } from '../../text/record.ts';
import { NextGoal } from './NextGoal.tsx';
import styles from './pages.module.css';
import { RunList } from './RunList.tsx';

const SHORTENED_FROM = 1_000_000;

export function OverviewPage({ standing }: { standing: Standing }) {
  const figures = lifetimeOf(standing.runs);
  return (
    <>
      <NextGoal standing={standing} />
      <h3 className={styles.heading}>{recordText('figures.title')}</h3>
      <dl className={clsx(styles.tiles, styles.figures)}>
        {LIFETIME_FIGURES.map((figure) => (
          <div key={figure}>
            <dt>{recordText(`figures.${figure}`)}</dt>
            <dd>{(figures[figure] < SHORTENED_FROM ? formatNumber : formatShort)(figures[figure])}</dd>
          </div>
        ))}
      </dl>
      <h3 className={styles.heading}>{recordText('scores.title')}</h3>
      {standing.runs.length > 0 ? (
        <RunList runs={standing.runs} />
      ) : (
        <Empty icon={ICONS.title} text={recordText('scores.none')} />
      )}
      {standing.packedRuns.length > 0 && (
        <>
          <h3 className={styles.heading}>{recordText('scores.packs')}</h3>
          <RunList runs={standing.packedRuns} />
        </>
      )}
    </>
  );
}
