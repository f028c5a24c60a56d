import type { ReactNode } from 'react';
import type { IconType } from 'react-icons';
import type { ExpeditionView, SeatView, Site } from '../../../sim/api/expeditionView.ts';
import { objectiveRoundOf, type Act } from '../../../sim/expedition/queries/acts.ts';
import { at } from '../../../sim/lookup.ts';
import { FamilyTip, MatchupMarks } from '../../hud/wave/FamilyAnswers.tsx';
import { membersOf } from '../../hud/wave/matchup.ts';
import { cardIcon, familyIcon } from '../../kit/gameIcons.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { Term } from '../../kit/Term.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { describeCard, nameOf, paragraph } from '../../text/describe/index.ts';
import { routeText } from '../../text/route.ts';
import { ui } from '../../text/ui.ts';
import { BossTip, ObjectiveTip, PrizeTip, WardenTip } from '../site/tips.tsx';
import styles from './SiteFacts.module.css';

/** What waits at a site, and what it pays. */
export function SiteFacts({ view, site, act }: { view: ExpeditionView; site: Site; act: Act }) {
  const { families, warden, objective, prize } = site;
  const { boss } = view.briefing;
  const objectiveRound = objectiveRoundOf(view, act);
  return (
    <ul className={styles.facts}>
      {families.map((family) => (
        <Family key={family} family={family} seat={at(view.seats, view.you ?? 0)} />
      ))}
      {objective !== null && objectiveRound !== undefined && (
        <Fact
          kind="objective"
          icon={ICONS.objective}
          name={nameOf('objective', objective)}
          note={routeText('site.objective')}
          tip={<ObjectiveTip objective={objective} round={objectiveRound} />}
        />
      )}
      {warden !== null && (
        <Fact
          kind="foe"
          icon={ICONS.warden}
          name={nameOf('enemy', warden)}
          note={routeText('site.warden')}
          tip={<WardenTip warden={warden} round={act.last} />}
        />
      )}
      {act.last === view.rounds && (
        <Fact
          kind="foe"
          icon={ICONS.boss}
          name={nameOf('boss', boss)}
          note={routeText('site.boss')}
          tip={<BossTip boss={boss} round={act.last} />}
        />
      )}
      {prize !== null && (
        <Fact
          kind="prize"
          icon={cardIcon(prize)}
          name={nameOf('card', prize)}
          note={
            shownRuleset().cards.get(prize).kind === 'relic' ? ui('cardKinds.relic') : routeText('site.prize')
          }
          tip={<PrizeTip prize={prize} />}
        >
          <p className={styles.pay}>{paragraph(describeCard(prize))}</p>
        </Fact>
      )}
    </ul>
  );
}

/** Beside it, how the army that would travel stands against it. */
function Family({ family, seat }: { family: string; seat: SeatView }) {
  const { question } = shownRuleset().families.get(family);
  const meeting = { family, seat, enemies: membersOf(family) };
  return (
    <Fact
      kind="family"
      icon={familyIcon(family)}
      name={nameOf('family', family)}
      note={ui(`questions.${question}.name`)}
      tip={<FamilyTip {...meeting} />}
      marks={<MatchupMarks {...meeting} />}
    />
  );
}

interface FactProps {
  kind: 'family' | 'objective' | 'foe' | 'prize';
  icon: IconType;
  name: string;
  note: string;
  tip: ReactNode;
  marks?: ReactNode;
  children?: ReactNode;
}

function Fact({ kind, icon, name, note, tip, marks, children }: FactProps) {
  return (
    <li data-kind={kind}>
      <Term tip={tip}>
        <Icon of={icon} />
        <b>{name}</b>
        <small>{note}</small>
        {marks}
      </Term>
      {children}
    </li>
  );
}
