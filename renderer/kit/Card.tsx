import clsx from 'clsx';
import { useRef, type ComponentProps } from 'react';
import type { Action } from '../input/actions.ts';
import { useAction } from '../input/useAction.ts';
import { ui } from '../text/ui.ts';
import styles from './Card.module.css';

interface CardProps extends Omit<ComponentProps<'button'>, 'ref'> {
  /** Its own colour, which its children read as `--accent`. */
  accent: string;
  shortcut?: Action;
  'data-armed'?: true;
}

/** The button behind everything that takes two taps. Spread `cardProps` of `useTwoTap` on it. */
export function Card({ accent, shortcut, className, children, ...rest }: CardProps) {
  const ref = useRef<HTMLButtonElement>(null);
  useAction(shortcut, () => ref.current?.click());
  return (
    <button
      ref={ref}
      type="button"
      className={clsx(styles.card, className)}
      style={{ '--accent': accent }}
      aria-pressed={rest['data-armed'] ?? false}
      {...rest}
    >
      {children}
      {rest['data-armed'] && <span className={styles.again}>{ui('common.tapAgain')}</span>}
    </button>
  );
}
