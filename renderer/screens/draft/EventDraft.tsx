import { useState } from 'react';
import type { Card } from '../../../content/schema/roster.ts';
import { cardIcon } from '../../kit/gameIcons.ts';
import { Button } from '../../kit/Button.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Tag } from '../../kit/Tag.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeCard, nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { Draft, type DraftProps, type ChoiceDetails } from './Draft.tsx';
import styles from './EventDraft.module.css';

const ACCENTS: Record<Card['kind'], string> = {
  bounty: 'var(--red)',
  supply: 'var(--gold)',
  blackMarket: 'var(--violet)',
  tactic: 'var(--blue)',
  earthworks: 'var(--mint)',
};

function detailsOf(card: string): ChoiceDetails {
  const { kind } = shownRuleset().cards.get(card);
  return {
    name: nameOf('card', card),
    icon: cardIcon(card),
    accent: ACCENTS[kind],
    badge: <Tag>{ui(`cardKinds.${kind}`)}</Tag>,
    lines: describeCard(card),
  };
}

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
      detailsOf={detailsOf}
      buttons={
        <Button icon={ICONS.look} onClick={() => setIsAside(true)}>
          {ui('draft.seeBoard')}
        </Button>
      }
    />
  );
}
