import { ui } from '../../text/ui.ts';
import { memoised } from '../../kit/memoised.tsx';
import { Word } from '../../kit/Term.tsx';
import { tierColour } from '../marks.tsx';
import styles from './Odds.module.css';

export const Odds = memoised(function Odds({ level, odds }: { level: number; odds: number[] }) {
  return (
    <Word word="odds" className={styles.odds}>
      <b>{ui('shop.level', { level })}</b>
      {odds.map(
        (percent, index) =>
          percent > 0 && (
            <span key={index} style={{ color: tierColour(index + 1) }}>
              {ui('shop.odds', { tier: index + 1, percent })}
            </span>
          ),
      )}
    </Word>
  );
});
