import type { ReactNode } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { useTwoTap } from '../../kit/useTwoTap.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { actsText } from '../../text/acts.ts';
import { act } from '../act.ts';
import { cardDetails } from './cardDetails.tsx';
import { ChoiceCard } from './ChoiceCard.tsx';
import styles from './PrepChoice.module.css';

interface PrepChoiceProps {
  label: string;
  heading: ReactNode;
  lead: string;
  cards: string[];
  /** The one that the clock would pick. */
  fallback?: string | undefined;
  onPutOff: () => void;
}

/** Cards of which the player takes one, over the board and clear of the shop. */
export function PrepChoice({ label, heading, lead, cards, fallback, onPutOff }: PrepChoiceProps) {
  const { cardProps } = useTwoTap({
    cards: Object.fromEntries(
      cards.map((choice) => [choice, (pressed: Element) => act({ type: 'pick', choice }, pressed)]),
    ),
  });
  return (
    <Panel className={styles.panel} aria-label={label}>
      <header className={styles.header}>
        <h2>{heading}</h2>
        <p>{lead}</p>
        <Button size="small" shortcut="back" onClick={onPutOff}>
          {actsText('lastStand.later')}
        </Button>
      </header>
      <div className={styles.cards}>
        {cards.map((id) => (
          <ChoiceCard
            key={id}
            details={{ ...cardDetails(id), badge: null }}
            isCompact
            isHighlighted={id === fallback}
            data-card={`${shownRuleset().cards.get(id).kind}:${id}`}
            {...cardProps(id)}
          />
        ))}
      </div>
    </Panel>
  );
}
