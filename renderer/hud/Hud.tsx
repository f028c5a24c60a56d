import type { ExpeditionView, SeatView } from '../../sim/api/expeditionView.ts';
import { isRehearsing, useReplayPlayer } from '../replay/replayPlayer.ts';
import { useRoom } from '../store/room.ts';
import { DirectorBar } from './DirectorBar.tsx';
import { BattleDock } from './battle/BattleDock.tsx';
import { BondList } from './bonds/BondList.tsx';
import { DraftPicks } from './bonds/DraftPicks.tsx';
import { HudFrame } from './frame/HudFrame.tsx';
import type { SheetName } from './frame/sheets.ts';
import { ActiveBargain } from './lastStand/ActiveBargain.tsx';
import { PrepChoices } from './PrepChoices.tsx';
import { Rack } from './refit/Rack.tsx';
import { ShopDock } from './shop/ShopDock.tsx';
import { SideColumn } from './SideColumn.tsx';
import { PlanButton } from './team/PlanButton.tsx';
import { TeamCoach, TeamNote } from './team/TeamCoach.tsx';
import { TeamCalls } from './team/TeamCalls.tsx';
import { TeamPanel, useHasTeam } from './team/TeamPanel.tsx';
import { Banner } from './top/Banner.tsx';
import { TopBar } from './top/TopBar.tsx';
import { useIsHeldBack } from './tutorial/heldBack.ts';
import { TutorialOrCoach } from './tutorial/Tutorial.tsx';
import { PairRulePlate } from './top/PairRulePlate.tsx';

interface HudProps {
  view: ExpeditionView;
  /** The seat whose board is on screen. */
  watched: SeatView;
}

/** An Expedition's panels, round the board. */
export function Hud({ view, watched }: HudProps) {
  const seat = view.you === null ? undefined : view.seats[view.you];
  const hasShop = view.phase === 'prep' && seat && view.own;
  const isRehearsal = useReplayPlayer(isRehearsing);
  const hasTeam = useHasTeam(view);
  const isHelpAsked = useRoom(({ room }) =>
    room?.members.some(({ id, needsHelp }) => needsHelp && id !== room.you),
  );
  const showsBonds = !useIsHeldBack('bonds');
  const showsPicks = !useIsHeldBack('draftPicks');
  const absentFoundry = useIsHeldBack('absentFoundry') ? undefined : view.briefing.absentFoundry;
  const hasOrders = useIsHeldBack('orders') ? false : undefined;
  const sheets: SheetName[] = view.battle?.kind === 'jointDefence' ? [] : ['wave'];
  if (showsBonds) sheets.push('bonds');
  if (hasShop) sheets.unshift('shop');
  if (view.battle) sheets.unshift('army');
  if (hasTeam) sheets.push('team');
  return (
    <HudFrame
      phase={view.phase}
      round={view.round}
      sheets={isRehearsal ? ['bonds'] : sheets}
      calling={sheets.filter(
        (name) => (name === 'team' && isHelpAsked) || (name === 'shop' && view.own?.reward),
      )}
      keepsSide={isRehearsal}
      top={<TopBar view={view} seat={seat ?? watched} />}
      team={
        <>
          {hasTeam && <TeamPanel view={view} watched={watched} />}
          <PlanButton view={view} />
        </>
      }
      calls={hasTeam && view.you !== null && <TeamCalls />}
      bonds={
        <>
          {showsPicks && <DraftPicks view={view} seat={watched} />}
          {watched.bargain && <ActiveBargain view={view} bargain={watched.bargain} />}
          {showsBonds && <BondList seat={watched} absentFoundry={absentFoundry} />}
        </>
      }
      rack={
        view.phase === 'prep' && (
          <Rack
            key={`${view.round} ${watched.seat}`}
            parts={watched.rack}
            isOwn={watched.seat === view.you}
          />
        )
      }
      side={<SideColumn view={view} watched={watched} />}
      coach={
        <TeamCoach view={view} watched={watched}>
          {seat && <TutorialOrCoach view={view} seat={seat} />}
        </TeamCoach>
      }
      dock={
        <>
          {view.battle && <BattleDock view={view} battle={view.battle} seat={seat} hasOrders={hasOrders} />}
          {view.phase === 'prep' && seat && view.own && (
            <ShopDock key={view.round} view={view} seat={seat} own={view.own} />
          )}
        </>
      }
    >
      {view.battle && <PairRulePlate view={view} />}
      {view.battle && <DirectorBar />}
      <TeamNote view={view} />
      <Banner view={view} seat={watched.seat} />
      {view.own && <PrepChoices view={view} own={view.own} />}
    </HudFrame>
  );
}
