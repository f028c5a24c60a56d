import type { SeatView } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeCard, describeDoctrine, nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { cardIcon, doctrineIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { RuleText } from '../RuleText.tsx';
import styles from './DraftPicks.module.css';

/** What a seat has picked: its doctrine, its event cards and its prizes. */
export function DraftPicks({ seat: { doctrine, cards } }: { seat: SeatView }) {
  if (!doctrine) return null;
  const tip = (
    <Tip title={nameOf('doctrine', doctrine)} aside={ui('glossary.doctrine.name')}>
      <RuleText lines={describeDoctrine(doctrine)} />
    </Tip>
  );
  return (
    <Panel className={styles.panel}>
      <Term className={styles.doctrine} side="right" tip={tip}>
        <Icon of={doctrineIcon(doctrine)} />
        <b>{nameOf('doctrine', doctrine)}</b>
      </Term>
      {cards.map((card, index) => (
        <Term
          key={index}
          aria-label={nameOf('card', card)}
          side="right"
          tip={
            <Tip title={nameOf('card', card)} aside={ui(`cardKinds.${shownRuleset().cards.get(card).kind}`)}>
              <RuleText lines={describeCard(card)} />
            </Tip>
          }
        >
          <Icon of={cardIcon(card)} />
        </Term>
      ))}
    </Panel>
  );
}
