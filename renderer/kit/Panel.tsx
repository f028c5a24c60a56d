import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import styles from './Panel.module.css';

interface PanelProps extends ComponentProps<'section'> {
  heading?: ReactNode;
  /** At the far end of the heading. */
  aside?: ReactNode;
}

/** A slate plate. It catches the pointer; the space around it lets the pointer through to the board. */
export function Panel({ heading, aside, className, children, ...rest }: PanelProps) {
  return (
    <section data-hud-panel className={clsx(styles.panel, className)} {...rest}>
      {heading && (
        <header className={styles.header}>
          <h2 className={styles.heading}>{heading}</h2>
          {aside}
        </header>
      )}
      {children}
    </section>
  );
}
