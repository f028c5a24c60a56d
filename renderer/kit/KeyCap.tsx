import type { Action } from '../input/actions.ts';
import { useSettings } from '../store/settings.ts';
import { keyLabel, keyOf } from '../input/keys.ts';
import styles from './KeyCap.module.css';

export function KeyCap({ action }: { action: Action }) {
  const key = useSettings((settings) => keyOf(action, settings));
  return (
    <kbd className={styles.cap} aria-hidden>
      {keyLabel(key)}
    </kbd>
  );
}
