import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import styles from './Faults.module.css';

/** Why something cannot be built, fielded or imported. */
export function Faults({ lines }: { lines: readonly string[] }) {
  if (lines.length === 0) return null;
  return (
    <div role="alert" className={styles.faults}>
      {[...new Set(lines)].map((line) => (
        <p key={line}>
          <Icon of={ICONS.warning} />
          {line}
        </p>
      ))}
    </div>
  );
}
