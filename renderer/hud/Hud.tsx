import type { ExpeditionView, SeatView } from '../../sim/api/expeditionView.ts';
import { DirectorBar } from './DirectorBar.tsx';
import { AimedArt } from './battle/AimedArt.tsx';
import { BattleDock } from './battle/BattleDock.tsx';
import { BondList } from './bonds/BondList.tsx';
import { DraftPicks } from './bonds/DraftPicks.tsx';
import styles from './Hud.module.css';
import { ActiveBargain } from './lastStand/ActiveBargain.tsx';
import { PrepChoices } from './PrepChoices.tsx';
import { Rack } from './refit/Rack.tsx';
import { ShopDock } from './shop/ShopDock.tsx';
import { SideColumn } from './SideColumn.tsx';
import { PlanButton } from './team/PlanButton.tsx';
import { TeamCoach, TeamNote } from './team/TeamCoach.tsx';
import { TeamPanel } from './team/TeamPanel.tsx';
import { Banner } from './top/Banner.tsx';
import { TopBar } from './top/TopBar.tsx';
import { TutorialOrCoach } from './tutorial/Tutorial.tsx';
import { useBoardInsets } from './useBoardInsets.ts';
import { PairRulePlate } from './top/PairRulePlate.tsx';

interface HudProps {
  view: ExpeditionView;
  /** The seat whose board is on screen. */
  watched: SeatView;
}

/** The frame around the board. Its side columns keep their width when empty, so that the board never slides. */
export function Hud({ view, watched }: HudProps) {
  const boardArea = useBoardInsets();
  const seat = view.you === null ? undefined : view.seats[view.you];
  return (
    <div className={styles.hud} data-phase={view.phase} data-round={view.round}>
      <div className={styles.top}>
        <TopBar view={view} seat={seat ?? watched} />
      </div>
      <div className={styles.left}>
        <TeamPanel view={view} watched={watched} />
        <PlanButton view={view} />
        <DraftPicks view={view} seat={watched} />
        {watched.bargain && <ActiveBargain view={view} bargain={watched.bargain} />}
        <BondList seat={watched} absentFoundry={view.briefing.absentFoundry} />
      </div>
      <div className={styles.middle}>
        {view.phase === 'prep' && (
          <Rack
            key={`${view.round} ${watched.seat}`}
            parts={watched.rack}
            isOwn={watched.seat === view.you}
          />
        )}
        <div ref={boardArea} className={styles.boardArea}>
          {view.battle && <PairRulePlate view={view} />}
          {view.battle && <DirectorBar />}
          <TeamNote view={view} />
          <Banner view={view} seat={watched.seat} />
          {view.own && <PrepChoices view={view} own={view.own} />}
        </div>
      </div>
      <div className={styles.right}>
        <AimedArt />
        <SideColumn view={view} watched={watched} />
      </div>
      <div className={styles.coach}>
        <TeamCoach view={view} watched={watched}>
          {seat && <TutorialOrCoach view={view} seat={seat} />}
        </TeamCoach>
      </div>
      <div className={styles.dock} data-battle={view.battle ? true : undefined}>
        {view.battle && <BattleDock view={view} battle={view.battle} seat={seat} />}
        {view.phase === 'prep' && seat && view.own && (
          <ShopDock key={view.round} view={view} seat={seat} own={view.own} />
        )}
      </div>
    </div>
  );
}
