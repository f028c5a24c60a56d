import type { SkirmishSeatView, SkirmishView } from '../../../sim/api/skirmishView.ts';
import { DirectorBar } from '../../hud/DirectorBar.tsx';
import { BattleDock } from '../../hud/battle/BattleDock.tsx';
import { Squad } from '../../hud/battle/Squad.tsx';
import { UnitSheet } from '../../hud/card/UnitSheet.tsx';
import { BattleCoach, Line } from '../../hud/coach/Coach.tsx';
import { FoldingSheet } from '../../hud/frame/FoldingSheet.tsx';
import { HudFrame } from '../../hud/frame/HudFrame.tsx';
import { useAction } from '../../input/useAction.ts';
import { TeamOverlay } from '../../hud/team/TeamOverlay.tsx';
import { useInteraction, select } from '../../store/interaction.ts';
import { useMatch } from '../../store/match.ts';
import { skirmish } from '../../text/skirmish.ts';
import { ui } from '../../text/ui.ts';
import { nameOfPlayer, SIDE_NAMES } from './sides.ts';
import { useFieldedArmy } from '../armyChoice/store.ts';
import { FightRules } from './FightRules.tsx';
import { PlacementDock } from './Placement.tsx';
import { Report } from './Report.tsx';
import { Scoreboard } from './Scoreboard.tsx';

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
  const { battle } = view;
  const player = view.seats.find(({ seat }) => seat === view.you);
  return (
    <HudFrame
      phase={view.phase}
      round={view.bout}
      sheets={[battle ? 'army' : 'rules']}
      top={<Scoreboard view={view} />}
      side={<SideColumn view={view} />}
      coach={
        <>
          {!battle && <Line>{adviceFor(player)}</Line>}
          {battle && player && view.orders && <BattleCoach battle={battle} round={view.bout} />}
        </>
      }
      dock={
        <>
          {battle && <BattleDock view={view} battle={battle} seat={player} redeploys={false} />}
          {!battle && player && <PlacementDock view={view} player={player} />}
        </>
      }
    >
      {battle && <DirectorBar />}
    </HudFrame>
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
    return (
      <FoldingSheet name="army">
        {seats.map((player) => (
          <Squad
            key={player.seat}
            seat={player.seat}
            name={nameOfPlayer(player)}
            colour={`var(--${SIDE_NAMES[player.seat]})`}
          />
        ))}
      </FoldingSheet>
    );
  return (
    <FoldingSheet name="rules">
      <FightRules caps={caps} orders={orders} />
    </FoldingSheet>
  );
}
