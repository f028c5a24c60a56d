import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import { Icon } from '../../kit/Icon.tsx';
import { formatNumber } from '../../text/numbers.ts';
import { WORKSHOP_ICONS } from './icons.ts';
import styles from './PictureCard.module.css';

interface PictureCardProps extends ComponentProps<'button'> {
  name: string;
  picture: ReactNode;
  accent?: string;
  /** Over the picture's corner. */
  badge?: ReactNode;
}

/** A part, a machine or an army to choose. Its children are the figures under its name. */
export function PictureCard({
  name,
  picture,
  accent,
  badge,
  className,
  children,
  ...button
}: PictureCardProps) {
  return (
    <button
      type="button"
      className={clsx(styles.card, className)}
      style={{ '--accent': accent }}
      aria-label={name}
      {...button}
    >
      <span className={styles.picture} data-picture>
        {picture}
      </span>
      <b className={styles.name}>{name}</b>
      {children && <span className={styles.figures}>{children}</span>}
      {badge && <span className={styles.badge}>{badge}</span>}
    </button>
  );
}

interface FigureProps {
  of: 'weight' | 'cost' | 'army';
  value: number | string;
  isOver?: boolean;
}

export function Figure({ of, value, isOver }: FigureProps) {
  return (
    <span className={styles.figure} data-of={of} data-too-much={isOver || undefined}>
      <Icon of={WORKSHOP_ICONS[of]} />
      {typeof value === 'number' ? formatNumber(value) : value}
    </span>
  );
}

/** As many columns as fit. `--card` is the least width of one. */
export function CardGrid({ className, ...rest }: ComponentProps<'div'>) {
  return <div className={clsx(styles.grid, className)} {...rest} />;
}
