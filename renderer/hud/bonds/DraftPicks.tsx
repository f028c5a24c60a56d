import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { relicsAmong } from '../../../sim/expedition/queries/relics.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeDoctrine, describeShared, nameOf } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import { cardIcon, doctrineIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { memoised } from '../../kit/memoised.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { Term } from '../../kit/Term.tsx';
import { Tip } from '../../kit/Tooltip.tsx';
import { RuleText } from '../RuleText.tsx';
import { TwistTerm } from '../twists/Twists.tsx';
import { CardTerm } from './CardTerm.tsx';
import styles from './DraftPicks.module.css';
import type { SharedEntry } from '../../../sim/api/teamwork.ts';
import { at } from '../../../sim/lookup.ts';
import { teamText } from '../../text/teamwork.ts';
import { seatColour } from '../team/members.ts';

/** What a seat has picked: its doctrine, the run's twists, relics, event cards and prizes. Then what teammates share with it. */
export function DraftPicks({ view, seat }: { view: ExpeditionView; seat: SeatView }) {
  const { doctrine, cards, shared = [], twists = [] } = seat;
  if (!doctrine) return null;
  const relics = relicsAmong(shownRuleset(), cards);
  return (
    <Panel className={styles.panel}>
      <DoctrineTerm doctrine={doctrine} />
      {twists.map((twist) => (
        <TwistTerm key={twist} twist={twist} side="right" />
      ))}
      {[...relics, ...cards.filter((card) => !relics.includes(card))].map((card, index) => (
        <CardTerm key={index} card={card} side="right" />
      ))}
      {shared
        .filter(({ by }) => by !== seat.seat)
        .map((entry) => (
          <SharedPick key={`${entry.kind} ${entry.id}`} entry={entry} owner={at(view.seats, entry.by).name} />
        ))}
    </Panel>
  );
}

const DoctrineTerm = memoised(function DoctrineTerm({ doctrine }: { doctrine: string }) {
  const tip = (
    <Tip title={nameOf('doctrine', doctrine)} aside={ui('glossary.doctrine.name')}>
      <RuleText lines={describeDoctrine(doctrine)} />
    </Tip>
  );
  return (
    <Term className={styles.doctrine} side="right" tip={tip}>
      <Icon of={doctrineIcon(doctrine)} />
      <b>{nameOf('doctrine', doctrine)}</b>
    </Term>
  );
});

const SharedPick = memoised(function SharedPick({ entry, owner }: { entry: SharedEntry; owner: string }) {
  const { kind, id, by } = entry;
  const from = teamText('sharedBy', { name: owner });
  return (
    <Term
      aria-label={`${nameOf(kind, id)} (${from})`}
      side="right"
      tip={
        <Tip title={nameOf(kind, id)} aside={from}>
          <RuleText lines={describeShared(entry)} />
        </Tip>
      }
    >
      <Icon of={kind === 'card' ? cardIcon(id) : doctrineIcon(id)} color={seatColour(by)} />
    </Term>
  );
});
