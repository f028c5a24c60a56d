import clsx from 'clsx';
import type { Standing } from '../../../sim/record/standing.ts';
import { featHelp, featName, rewardText } from '../../record/words.ts';
import { ownRuleset } from '../../shownRuleset.ts';
import { recordText } from '../../text/record.ts';
import styles from './pages.module.css';
import { RewardPortrait } from './RewardPortrait.tsx';
import { dateOf } from './RunList.tsx';

export function FeatsPage({ standing }: { standing: Standing }) {
  return (
    <>
      <p className={styles.help}>{recordText('feat.help')}</p>
      <ul className={clsx(styles.tiles, styles.feats)}>
        {ownRuleset().feats.all.map((feat) => {
          const run = standing.feats.get(feat.id);
          return (
            <li key={feat.id} className={styles.tile} data-won={run !== undefined}>
              <RewardPortrait feat={feat} size={64} />
              <span className={styles.lines}>
                <b>{featName(feat)}</b>
                <small>{featHelp(feat)}</small>
                <em>
                  {rewardText(feat)}
                  {run && ` · ${recordText('feat.earned', { date: dateOf(run) })}`}
                </em>
              </span>
            </li>
          );
        })}
      </ul>
    </>
  );
}
