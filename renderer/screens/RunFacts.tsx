import type { ExpeditionView } from '../../sim/api/expeditionView.ts';
import { Word } from '../kit/Term.tsx';
import { ui } from '../text/ui.ts';
import styles from './RunFacts.module.css';

/** What someone needs to play this same run. */
export function RunFacts({ view: { difficulty, rounds, seed } }: { view: ExpeditionView }) {
  return (
    <span className={styles.facts}>
      <span>{ui('facts.run', { difficulty: ui(`difficulties.${difficulty}.name`), rounds })}</span>
      <span>
        <Word word="seed" tabIndex={-1} /> <b className={styles.seed}>{seed}</b>
      </span>
    </span>
  );
}
