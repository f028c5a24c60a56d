import clsx from 'clsx';
import type { SkirmishSeatView, SkirmishView } from '../../../sim/api/skirmishView.ts';
import { DirectorBar } from '../../hud/DirectorBar.tsx';
import { AimedArt } from '../../hud/battle/AimedArt.tsx';
import { BattleDock } from '../../hud/battle/BattleDock.tsx';
import { Squad } from '../../hud/battle/Squad.tsx';
import { UnitSheet } from '../../hud/card/UnitSheet.tsx';
import { BattleCoach, Line } from '../../hud/coach/Coach.tsx';
import hud from '../../hud/Hud.module.css';
import { useAction } from '../../input/useAction.ts';
import { Panel } from '../../kit/Panel.tsx';
import { TeamOverlay } from '../../hud/team/TeamOverlay.tsx';
import { useBoardInsets } from '../../hud/useBoardInsets.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { useInteraction, select } from '../../store/interaction.ts';
import { useMatch } from '../../store/match.ts';
import { formatNumber } from '../../text/numbers.ts';
import { skirmish } from '../../text/skirmish.ts';
import { ui } from '../../text/ui.ts';
import { nameOfPlayer, SIDE_NAMES } from './sides.ts';
import { useFieldedArmy } from '../armyChoice/store.ts';
import { PlacementDock } from './Placement.tsx';
import { Report } from './Report.tsx';
import { Scoreboard } from './Scoreboard.tsx';
import styles from './Skirmish.module.css';

export function SkirmishScreen({ view }: { view: SkirmishView }) {
  useFieldedArmy(view.seats.find(({ seat }) => seat === view.you));
  return (
    <>
      {view.report ? <Report view={view} report={view.report} /> : <Hud view={view} />}
      <TeamOverlay view={{ ...view, round: view.bout }} />
    </>
  );
}

function Hud({ view }: { view: SkirmishView }) {
  const boardArea = useBoardInsets();
  const { battle } = view;
  const player = view.seats.find(({ seat }) => seat === view.you);
  return (
    <div className={clsx(hud.hud, styles.hud)} data-phase={view.phase} data-round={view.bout}>
      <div className={hud.top}>
        <Scoreboard view={view} />
      </div>
      <div ref={boardArea} className={hud.boardArea}>
        {battle && <DirectorBar />}
      </div>
      <div className={hud.right}>
        <AimedArt />
        <SideColumn view={view} />
      </div>
      <div className={hud.coach}>
        {!battle && <Line>{adviceFor(player)}</Line>}
        {battle && player && view.orders && <BattleCoach battle={battle} round={view.bout} />}
      </div>
      <div className={clsx(hud.dock, styles.dock)} data-battle>
        {battle && <BattleDock view={view} battle={battle} seat={player} redeploys={false} />}
        {!battle && player && <PlacementDock view={view} player={player} />}
      </div>
    </div>
  );
}

function adviceFor(player: SkirmishSeatView | undefined): string {
  if (!player) return skirmish('placement.coach.watch');
  if (player.ready) return ui('coach.wait');
  return skirmish(`placement.coach.${player.army ? SIDE_NAMES[player.seat] : 'choose'}`);
}

const deselect = () => select(null);

/** The card of the selected machine, or else both armies in a fight and the rules before it. */
function SideColumn({ view: { caps, orders, battle, seats } }: { view: SkirmishView }) {
  const isSelected = useInteraction(({ selected }) => selected !== null);
  const card = useMatch((match) => match.card);
  useAction(isSelected && card ? 'back' : undefined, deselect);
  if (isSelected && card) return <UnitSheet card={card} fielded onClose={deselect} />;
  if (battle)
    return seats.map((player) => <Squad key={player.seat} seat={player.seat} name={nameOfPlayer(player)} />);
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
