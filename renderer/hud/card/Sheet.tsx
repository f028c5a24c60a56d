import type { ReactNode } from 'react';
import type { IconType } from 'react-icons';
import { ui } from '../../text/ui.ts';
import { Button } from '../../kit/Button.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Panel } from '../../kit/Panel.tsx';
import { RuleText } from '../RuleText.tsx';
import styles from './Sheet.module.css';

export interface SheetControls {
  /** Buttons that stay in view under whatever scrolls. */
  actions?: ReactNode;
  onClose?: () => void;
}

interface SheetProps extends SheetControls {
  name: string;
  accent: string;
  picture: ReactNode;
  tags: ReactNode;
  children: ReactNode;
}

/** The frame of a unit's or an item's card in the side column. */
export function Sheet({ name, accent, picture, tags, actions, onClose, children }: SheetProps) {
  return (
    <Panel
      className={styles.sheet}
      style={{ '--accent': accent }}
      aria-label={name}
      data-control="sheet"
      data-testid="sheet"
    >
      <header className={styles.header}>
        <span className={styles.picture}>{picture}</span>
        <h2>
          <bdi>{name}</bdi>
        </h2>
        <span className={styles.tags}>{tags}</span>
        {onClose && (
          <Button
            className={styles.close}
            tone="quiet"
            size="small"
            icon={ICONS.close}
            aria-label={ui('common.close')}
            data-control="closeSheet"
            onClick={onClose}
          />
        )}
      </header>
      <div className={styles.body}>{children}</div>
      {actions && <footer className={styles.actions}>{actions}</footer>}
    </Panel>
  );
}

interface EntryProps {
  icon: IconType;
  name: string;
  aside?: ReactNode;
  lines: readonly string[];
  children?: ReactNode;
}

/** One described thing on a sheet: a skill, a trait or a brain. */
export function Entry({ icon, name, aside, lines, children }: EntryProps) {
  return (
    <section className={styles.entry}>
      <h3>
        <Icon of={icon} />
        {name}
        <span className={styles.aside}>{aside}</span>
      </h3>
      <RuleText lines={lines} />
      {children}
    </section>
  );
}
