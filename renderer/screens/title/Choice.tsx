import clsx from 'clsx';
import type { ComponentProps } from 'react';
import { Button } from '../../kit/Button.tsx';
import styles from './TitleScreen.module.css';

/** One of the title's main entries. */
export function Choice({
  name,
  note,
  className,
  ...button
}: ComponentProps<typeof Button> & { name: string; note: string }) {
  return (
    <Button size="large" className={clsx(styles.choice, className)} {...button}>
      <span>
        {name}
        <small>{note}</small>
      </span>
    </Button>
  );
}
