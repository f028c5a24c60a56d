import type { Card } from '../../../content/schema/roster.ts';
import { cardIcon } from '../../kit/gameIcons.ts';
import { Tag } from '../../kit/Tag.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeCard, nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import type { ChoiceDetails } from './ChoiceCard.tsx';

const ACCENTS: Record<Card['kind'], string> = {
  bounty: 'var(--red)',
  supply: 'var(--gold)',
  blackMarket: 'var(--violet)',
  tactic: 'var(--blue)',
  earthworks: 'var(--mint)',
  prize: 'var(--blue)',
  repair: 'var(--mint)',
  relic: 'var(--gold)',
  bargain: 'var(--amber)',
};

export function cardDetails(card: string): ChoiceDetails {
  const { kind } = shownRuleset().cards.get(card);
  return {
    name: nameOf('card', card),
    icon: cardIcon(card),
    accent: ACCENTS[kind],
    badge: <Tag>{ui(`cardKinds.${kind}`)}</Tag>,
    lines: describeCard(card),
  };
}
