import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Look } from '../../../sim/blueprint/kit.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { hoverSubject, select } from '../../store/interaction.ts';
import { useMatch } from '../../store/match.ts';
import styles from './WavePanel.module.css';

/** Pressing it opens that enemy's card. */
export function EnemyButton({
  look,
  className,
  children,
}: {
  look: Look;
  className?: string;
  children: ReactNode;
}) {
  const seat = useMatch((state) => state.watching);
  const subject = { kind: 'penned', seat, enemy: look.id } as const;
  return (
    <button
      type="button"
      className={clsx(styles.row, className)}
      onClick={() => {
        hoverSubject(null);
        select(subject);
      }}
      onPointerEnter={() => hoverSubject(subject)}
      onPointerLeave={() => hoverSubject(null)}
    >
      <Portrait look={look} className={styles.portrait} />
      {children}
    </button>
  );
}
