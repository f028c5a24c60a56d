import clsx from 'clsx';
import type { ComponentProps, ReactNode } from 'react';
import type { IconType } from 'react-icons';
import { RuleText } from '../RuleText.tsx';
import { Card } from '../../kit/Card.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { KeyCap } from '../../kit/KeyCap.tsx';
import styles from './ChoiceCard.module.css';

export interface ChoiceDetails {
  name: string;
  icon: IconType;
  accent: string;
  badge: ReactNode;
  lines: string[];
  flavour?: string;
}

interface ChoiceCardProps extends Omit<ComponentProps<typeof Card>, 'accent' | 'children'> {
  details: ChoiceDetails;
  /** The clock would pick it. */
  isHighlighted?: boolean;
  /** A small emblem and tight lines, for where it shares the screen. */
  isCompact?: boolean;
}

/** Three to a row. A single row has room for tall cards. */
export function ChoiceCards({ isTall, children }: { isTall: boolean; children: ReactNode }) {
  return (
    <div className={styles.cards} data-tall={isTall || undefined}>
      {children}
    </div>
  );
}

/** The face of a doctrine or a card. Spread `cardProps` of `useTwoTap` on it. */
export function ChoiceCard({
  details,
  isHighlighted,
  isCompact,
  shortcut,
  className,
  ...rest
}: ChoiceCardProps) {
  const { name, icon, accent, badge, lines, flavour } = details;
  return (
    <Card
      className={clsx(styles.card, className)}
      accent={accent}
      shortcut={shortcut}
      data-highlighted={isHighlighted || undefined}
      data-compact={isCompact || undefined}
      {...rest}
    >
      <span className={styles.emblem}>
        <Icon of={icon} />
        {shortcut && <KeyCap action={shortcut} />}
        {isHighlighted && <Icon of={ICONS.time} className={styles.clock} />}
      </span>
      <span className={styles.words}>
        <span className={styles.head}>
          <b>{name}</b>
          {badge}
        </span>
        <RuleText lines={lines} />
        {flavour && <i className={styles.flavour}>{flavour}</i>}
      </span>
    </Card>
  );
}
