import { useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { ICONS } from '../../kit/icons.ts';
import { ui } from '../../text/ui.ts';
import { cardDetails } from '../../hud/choice/cardDetails.tsx';
import { Draft, type DraftProps } from './Draft.tsx';
import styles from './EventDraft.module.css';

/** It lies between the HUD's columns, since bonds and the coming wave bear on the choice. */
export function EventDraft({ view, draft }: DraftProps) {
  const [isAside, setIsAside] = useState(false);
  if (isAside)
    return (
      <Button
        className={styles.back}
        data-hud-panel
        tone="gold"
        size="large"
        icon={ICONS.event}
        shortcut="proceed"
        onClick={() => setIsAside(false)}
      >
        {ui('draft.backToCards')}
      </Button>
    );
  return (
    <Draft
      view={view}
      draft={draft}
      className={styles.screen}
      title={ui('draft.eventTitle')}
      lead={ui('draft.eventLead')}
      detailsOf={cardDetails}
      buttons={
        <Button icon={ICONS.look} onClick={() => setIsAside(true)}>
          {ui('draft.seeBoard')}
        </Button>
      }
    />
  );
}
