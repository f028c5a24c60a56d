import { useSettings } from '../store/settings.ts';
import { keyLabel, keyOf, type KeyAction } from '../input/keys.ts';
import styles from './KeyCap.module.css';

export function KeyCap({ action }: { action: KeyAction }) {
  const key = useSettings((settings) => keyOf(action, settings));
  return (
    <kbd className={styles.cap} aria-hidden>
      {keyLabel(key)}
    </kbd>
  );
}
