import type { Standing } from '../../../sim/record/standing.ts';
import { ownRuleset } from '../../shownRuleset.ts';
import { medalName, trialLine } from '../../text/trial.ts';
import { Medals } from '../trials/Medal.tsx';
import styles from './pages.module.css';

export function TrialsPage({ standing: { medals } }: { standing: Standing }) {
  return (
    <ul className={styles.tiles}>
      {ownRuleset().trials.all.map(({ id }) => {
        const medal = medals.get(id) ?? 0;
        return (
          <li key={id} className={styles.tile} data-won={medal > 0}>
            <span className={styles.lines}>
              <b>{trialLine(id, 'name')}</b>
              <small aria-hidden>{medalName(medal)}</small>
            </span>
            <Medals best={medal} />
          </li>
        );
      })}
    </ul>
  );
}
