import { keyLabel, type KeyAction } from './keys.ts';
import styles from './KeyCap.module.css';

export function KeyCap({ action }: { action: KeyAction }) {
  return (
    <kbd className={styles.cap} aria-hidden>
      {keyLabel(action)}
    </kbd>
  );
}
