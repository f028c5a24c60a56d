import clsx from 'clsx';
import type { ReactNode } from 'react';
import { clamp } from '../../sim/measures.ts';
import styles from './Meter.module.css';

interface MeterProps {
  label: string;
  value: number;
  max: number;
  colour: string;
  /** The part of the value that is about to be lost. */
  losing?: number;
  /** Values at which a notch is drawn. */
  marks?: readonly number[];
  className?: string;
  /** Written over the bar. */
  children?: ReactNode;
}

export function Meter({
  label,
  value,
  max,
  colour,
  losing = 0,
  marks = [],
  className,
  children,
}: MeterProps) {
  const share = (amount: number) => `${clamp(max > 0 ? amount / max : 0, 0, 1) * 100}%`;
  return (
    <span
      role="meter"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
      className={clsx(styles.meter, className)}
    >
      {losing > 0 && <span className={styles.losing} style={{ width: share(value) }} />}
      <span className={styles.fill} style={{ width: share(value - losing), backgroundColor: colour }} />
      {marks.map((mark) => (
        <span key={mark} className={styles.mark} style={{ left: share(mark) }} />
      ))}
      {children && <span className={styles.caption}>{children}</span>}
    </span>
  );
}
