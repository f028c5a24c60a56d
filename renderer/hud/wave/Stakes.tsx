import type { ReactNode } from 'react';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { actsText } from '../../text/acts.ts';
import { formatChange } from '../../text/numbers.ts';
import { ActsTerm } from '../ActsTerm.tsx';
import styles from './Stakes.module.css';

interface StakesProps {
  word: 'warden' | 'lure';
  life: number;
  /** What destroying it gives. */
  children: ReactNode;
}

/** What a warden or a lured elite gives if it is destroyed, and costs if it is not. */
export function Stakes({ word, life, children }: StakesProps) {
  return (
    <ActsTerm word={word} side="left" className={styles.stakes}>
      <span className={styles.label}>{actsText('stakes.destroyed')}</span>
      <b className={styles.gain}>{children}</b>
      <span className={styles.label}>{actsText('stakes.through')}</span>
      <b className={styles.loss}>
        <Icon of={ICONS.life} />
        {formatChange(-life)}
      </b>
    </ActsTerm>
  );
}
