import type { ReactNode } from 'react';
import type { IconType } from 'react-icons';
import styles from './Empty.module.css';
import { Icon } from './Icon.tsx';

/** Stands where a list has nothing in it yet. Its children are the way to change that. */
export function Empty({ icon, text, children }: { icon: IconType; text: string; children?: ReactNode }) {
  return (
    <div className={styles.empty}>
      <Icon of={icon} />
      <p>{text}</p>
      {children}
    </div>
  );
}
