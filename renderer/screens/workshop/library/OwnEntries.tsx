import type { ReactNode } from 'react';
import { Icon } from '../../../hud/kit/Icon.tsx';
import { Panel } from '../../../hud/kit/Panel.tsx';
import { useLibrary } from '../../../store/library.ts';
import { workshop } from '../../../text/workshop.ts';
import { WORKSHOP_ICONS } from '../icons.ts';
import { CardGrid } from '../PictureCard.tsx';
import type { ShelfKind } from '../store.ts';
import styles from './Library.module.css';

/** The player's own cards, the newest first. With none, what the shelf is for. */
export function OwnEntries({ shelf, children }: { shelf: ShelfKind; children: ReactNode[] }) {
  const isRead = useLibrary(({ status }) => status === 'read');
  const heading = workshop(`library.${shelf}.own`);
  return (
    <Panel className={styles.own} data-shelf={shelf} aria-label={heading} heading={heading}>
      <CardGrid className={styles.cards}>{children.toReversed()}</CardGrid>
      {isRead && children.length === 0 && (
        <div className={styles.welcome}>
          <Icon of={shelf === 'design' ? WORKSHOP_ICONS.workshop : WORKSHOP_ICONS.army} />
          <h3>{workshop(`library.${shelf}.welcome`)}</h3>
          <p>{workshop(`library.${shelf}.welcomeNote`)}</p>
        </div>
      )}
    </Panel>
  );
}
