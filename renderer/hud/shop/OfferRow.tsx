import type { ReactNode } from 'react';
import styles from './OfferRow.module.css';

interface OfferRowProps {
  heading: ReactNode;
  /** `asking` is for cards that stand in for the shop's until the player has chosen. */
  tone?: 'frozen' | 'asking';
  children: ReactNode;
}

/** The middle of the shop: a line of text over a row of cards. */
export function OfferRow({ heading, tone, children }: OfferRowProps) {
  return (
    <div className={styles.offerRow} data-tone={tone}>
      <div className={styles.heading}>{heading}</div>
      <div className={styles.cards}>{children}</div>
    </div>
  );
}
