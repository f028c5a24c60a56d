import { useState, type ReactNode } from 'react';
import type { RecordedRun } from '../../../sim/stored/record.ts';
import { Button } from '../../kit/Button.tsx';
import { stepName } from '../../text/challenges.ts';
import { nameOrId } from '../../text/describe/index.ts';
import { i18n } from '../../text/i18n.ts';
import { formatList, formatNumber } from '../../text/numbers.ts';
import { withPacks } from '../../text/packMark.ts';
import { recordText } from '../../text/record.ts';
import { isOwnLength } from '../../../content/schema/expeditionTuning.ts';
import styles from './pages.module.css';

const AT_A_TIME = 10;

/** A daily goes by its own date, which is the same in every time zone. */
export function dateOf({ daily, startedAt }: RecordedRun): string {
  const timeZone = daily ? 'UTC' : undefined;
  return new Date(daily ?? startedAt).toLocaleDateString(i18n.language, { dateStyle: 'medium', timeZone });
}

/** `below` draws more of a run under its line. */
export function RunList({ runs, below }: { runs: RecordedRun[]; below?: (run: RecordedRun) => ReactNode }) {
  const [shown, setShown] = useState(AT_A_TIME);
  return (
    <>
      <ol className={styles.list}>
        {runs.slice(0, shown).map((run) => (
          <li key={run.id} className={styles.run} data-won={run.won}>
            <span className={styles.score}>{formatNumber(run.score)}</span>
            <span className={styles.lines}>
              <b>
                {outcomeOf(run)} · {run.daily ? recordText('run.daily') : stepName(run.step)}
              </b>
              <small>
                <bdi>{detailsOf(run).join(' · ')}</bdi>
              </small>
            </span>
            <time>{dateOf(run)}</time>
            {below?.(run)}
          </li>
        ))}
      </ol>
      {runs.length > shown && (
        <Button onClick={() => setShown(shown + AT_A_TIME)}>{recordText('more')}</Button>
      )}
    </>
  );
}

function outcomeOf({ won, core, round }: RecordedRun): string {
  if (core) return recordText('run.core');
  return won ? recordText('run.won') : recordText('run.lost', { round });
}

function detailsOf({
  length,
  doctrine,
  foundry,
  twists,
  players,
  daily,
  seed,
  packs,
}: RecordedRun): string[] {
  return [
    packs && withPacks(packs),
    isOwnLength(length) ? recordText(`run.${length}`) : nameOrId('plan', length),
    doctrine && nameOrId('doctrine', doctrine),
    foundry && nameOrId('bond', foundry),
    twists.length > 0 && recordText('run.twists', { count: twists.length }),
    players.length > 1 && formatList(players),
    !daily && recordText('run.seed', { seed }),
  ].filter((detail) => typeof detail === 'string');
}
