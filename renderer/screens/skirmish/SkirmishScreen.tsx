import clsx from 'clsx';
import type { CampView, SkirmishView } from '../../../sim/api/skirmishView.ts';
import { DirectorBar } from '../../hud/DirectorBar.tsx';
import { AimedArt } from '../../hud/battle/AimedArt.tsx';
import { BattleDock } from '../../hud/battle/BattleDock.tsx';
import { Squad } from '../../hud/battle/Squad.tsx';
import { UnitSheet } from '../../hud/card/UnitSheet.tsx';
import { BattleCoach, Line } from '../../hud/coach/Coach.tsx';
import hud from '../../hud/Hud.module.css';
import { useAction } from '../../input/useAction.ts';
import { Panel } from '../../kit/Panel.tsx';
import { Company } from '../../hud/team/Company.tsx';
import { useStageInsets } from '../../hud/useStageInsets.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { useInteraction, select } from '../../store/interaction.ts';
import { useMatch } from '../../store/match.ts';
import { formatNumber } from '../../text/numbers.ts';
import { skirmish } from '../../text/skirmish.ts';
import { ui } from '../../text/ui.ts';
import { nameOfCamp, SIDE_NAMES } from './camps.ts';
import { useFieldedArmy } from './choice.ts';
import { PlacementDock } from './Placement.tsx';
import { Report } from './Report.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import styles from './Skirmish.module.css';

export function SkirmishScreen({ view }: { view: SkirmishView }) {
  useFieldedArmy(view.seats.find(({ seat }) => seat === view.you));
  return (
    <>
      {view.report ? <Report view={view} report={view.report} /> : <Hud view={view} />}
      <Company view={{ ...view, round: view.bout }} />
    </>
  );
}

function Hud({ view }: { view: SkirmishView }) {
  const stage = useStageInsets();
  const { battle } = view;
  const camp = view.seats.find(({ seat }) => seat === view.you);
  return (
    <div className={clsx(hud.hud, styles.hud)} data-phase={view.phase} data-round={view.bout}>
      <div className={hud.top}>
        <Scoreboard view={view} />
      </div>
      <div ref={stage} className={hud.stage}>
        {battle && <DirectorBar />}
      </div>
      <div className={hud.right}>
        <AimedArt />
        <SideColumn view={view} />
      </div>
      <div className={hud.coach}>
        {!battle && <Line>{adviceFor(camp)}</Line>}
        {battle && camp && view.orders && <BattleCoach battle={battle} round={view.bout} />}
      </div>
      <div className={clsx(hud.dock, styles.dock)} data-battle>
        {battle && <BattleDock view={view} battle={battle} seat={camp} redeploys={false} />}
        {!battle && camp && <PlacementDock view={view} camp={camp} />}
      </div>
    </div>
  );
}

function adviceFor(camp: CampView | undefined): string {
  if (!camp) return skirmish('placement.coach.watch');
  if (camp.ready) return ui('coach.wait');
  return skirmish(`placement.coach.${camp.army ? SIDE_NAMES[camp.seat] : 'choose'}`);
}

const deselect = () => select(null);

/** The card of the selected machine, or else both armies in a fight and the rules before it. */
function SideColumn({ view: { caps, orders, battle, seats } }: { view: SkirmishView }) {
  const isSelected = useInteraction(({ selected }) => selected !== null);
  const card = useMatch((match) => match.card);
  useAction(isSelected && card ? 'back' : undefined, deselect);
  if (isSelected && card) return <UnitSheet card={card} fielded onClose={deselect} />;
  if (battle) return seats.map((camp) => <Squad key={camp.seat} seat={camp.seat} name={nameOfCamp(camp)} />);
  return (
    <Panel className={styles.rules} heading={skirmish('rules.title')}>
      <ol>
        <li>{skirmish('rules.survival')}</li>
        <li>{skirmish('rules.centre', { seconds: shownRuleset().workshop.skirmish.limitSeconds })}</li>
        <li>{skirmish('rules.cost')}</li>
      </ol>
      <p>
        {skirmish('rules.caps', { units: caps.units, cost: formatNumber(caps.cost) })}{' '}
        {!orders && skirmish('rules.noOrders')}
      </p>
    </Panel>
  );
}
