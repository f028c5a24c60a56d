import type { ReactNode } from 'react';
import { Icon } from '../../../kit/Icon.tsx';
import { Panel } from '../../../kit/Panel.tsx';
import { UndoBar } from '../../../kit/UndoBar.tsx';
import { undoDelete, useLibrary } from '../../../net/library.ts';
import { workshop } from '../../../text/workshop.ts';
import { WORKSHOP_ICONS } from '../icons.ts';
import { CardGrid } from '../PictureCard.tsx';
import type { EntryKind } from '../store.ts';
import styles from './Library.module.css';
import { nameOfEntry } from './nameOfEntry.ts';
import { UnusableCard } from './UnusableCard.tsx';

/** The player's own cards, the newest first. With none, what the tab is for. */
export function OwnEntries({ tab, children }: { tab: EntryKind; children: ReactNode[] }) {
  const isRead = useLibrary(({ status }) => status === 'read');
  const unusable = useLibrary((library) => library.unusable).filter((entry) => tab in entry);
  const deleted = useLibrary((library) => library.deleted.findLast((entry) => tab in entry));
  const heading = workshop(`library.${tab}.own`);
  return (
    <Panel className={styles.own} data-tab={tab} aria-label={heading} heading={heading}>
      {deleted && <UndoBar name={nameOfEntry(deleted)} onUndo={() => void undoDelete(deleted)} />}
      <CardGrid className={styles.cards}>
        {children.toReversed()}
        {unusable.map((entry) => (
          <UnusableCard key={entry.id} entry={entry} />
        ))}
      </CardGrid>
      {isRead && children.length + unusable.length === 0 && (
        <div className={styles.welcome}>
          <Icon of={tab === 'design' ? WORKSHOP_ICONS.workshop : WORKSHOP_ICONS.army} />
          <h3>{workshop(`library.${tab}.welcome`)}</h3>
          <p>{workshop(`library.${tab}.welcomeNote`)}</p>
        </div>
      )}
    </Panel>
  );
}
