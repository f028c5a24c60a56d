import clsx from 'clsx';
import * as gi from 'react-icons/gi';
import { MEDALS } from '../../../sim/api/trial.ts';
import { medalName } from '../../text/trial.ts';
import styles from './Medal.module.css';

/** One that is not won is drawn faintly. */
export function MedalIcon({
  medal,
  isWon = true,
  className,
}: {
  medal: number;
  isWon?: boolean;
  className?: string;
}) {
  return (
    <gi.GiStarMedal
      className={clsx(styles.medal, className)}
      data-medal={isWon ? MEDALS[medal] : 'none'}
      aria-hidden
    />
  );
}

/** All three, so that their number tells as much as their colour. */
export function Medals({ best }: { best: number }) {
  return (
    <span role="img" className={styles.medals} aria-label={medalName(best)}>
      {[1, 2, 3].map((medal) => (
        <MedalIcon key={medal} medal={medal} isWon={medal <= best} />
      ))}
    </span>
  );
}
