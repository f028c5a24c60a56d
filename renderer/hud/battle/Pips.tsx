import { clamp } from '../../../sim/measures.ts';
import styles from './Pips.module.css';

/** Command points as diamonds. A fraction in `filled` is the next point on its way. */
export function Pips({ count, filled = count }: { count: number; filled?: number }) {
  return (
    <span className={styles.pips} role="img" aria-label={String(Math.floor(filled))}>
      {Array.from({ length: count }, (_, index) => (
        <span
          key={index}
          data-full={filled >= index + 1 || undefined}
          style={{ '--filled': `${clamp(filled - index, 0, 1) * 100}%` }}
        />
      ))}
    </span>
  );
}
