/** What is on screen follows from the match: none is the title, and each phase has its screen. */
import { lazy, Suspense, useEffect, type ReactNode } from 'react';
import type { ExpeditionView } from '../../sim/api/expeditionView.ts';
import { useDialog, type DialogId } from '../kit/dialogs.ts';
import { Hud } from '../hud/Hud.tsx';
import { clearWhatIsOutdated } from '../hud/outdated.ts';
import { ReportDialog } from '../hud/report/ReportDialog.tsx';
import { followPay } from '../hud/shop/payReceived.ts';
import { TeamOverlay } from '../hud/team/TeamOverlay.tsx';
import { useReplayPlayer } from '../replay/replayPlayer.ts';
import { useConnection } from '../store/connection.ts';
import { useIsEditing } from '../store/editor.ts';
import { useMatch } from '../store/match.ts';
import { refusalText } from '../kit/notices.ts';
import { useRoom } from '../store/room.ts';
import { BriefingDialog, BriefingScreen } from './briefing/BriefingScreen.tsx';
import { DoctrineDraft } from './draft/DoctrineDraft.tsx';
import { EventDraft } from './draft/EventDraft.tsx';
import { Invitation } from './join/Invitation.tsx';
import { TogetherDialog } from './join/TogetherDialog.tsx';
import { MenuDialog } from './menu/MenuDialog.tsx';
import { RouteScreen } from './route/RouteScreen.tsx';
import { useChoice } from './armyChoice/store.ts';
import { SkirmishMenu } from './skirmish/Menu.tsx';
import { SkirmishScreen } from './skirmish/SkirmishScreen.tsx';
import { SettingsDialog } from './settings/SettingsDialog.tsx';
import { SavesDialog } from './title/SavesDialog.tsx';
import { TitleScreen } from './title/TitleScreen.tsx';
import { useTrialList } from './trials/store.ts';
import { TrialHud } from './trials/TrialHud.tsx';
import { TroublePage } from './trouble/TroublePage.tsx';
import { useWorkshop } from './workshop/store.ts';
import { loadNamedIcons, useNamedIcons } from '../kit/namedIconStore.ts';
import {
  ChallengesDialog,
  DrawnResult,
  Editor,
  fetchLaterScreens,
  LobbyScreen,
  NewRunDialog,
  PacksDialog,
  RecordDialog,
  ReplaysDialog,
  ResultsDialog,
  ResultsScreen,
  RoomDialog,
  SkirmishSetup,
  TrialResult,
  TrialsScreen,
  Workshop,
} from './lazyScreens.ts';

const Codex = lazy(() => loadNamedIcons().then(() => import('./codex/Codex.tsx')));
const TeamPlan = lazy(() => import('./teamPlan/TeamPlan.tsx'));

const DIALOGS: Record<DialogId, ReactNode> = {
  newRun: <NewRunDialog />,
  challenges: <ChallengesDialog />,
  together: <TogetherDialog />,
  codex: (
    <Suspense>
      <Codex />
    </Suspense>
  ),
  room: <RoomDialog />,
  saves: <SavesDialog />,
  menu: <MenuDialog />,
  settings: <SettingsDialog />,
  skirmishMenu: <SkirmishMenu />,
  briefing: <BriefingDialog />,
  report: <ReportDialog />,
  teamPlan: (
    <Suspense>
      <TeamPlan />
    </Suspense>
  ),
  packs: <PacksDialog />,
  record: <RecordDialog />,
  replays: <ReplaysDialog />,
  replayResults: <ResultsDialog />,
};

/** In a replay or a rehearsal there is no match to pause or leave, so only their settings remain. */
const MATCH_MENUS = new Set<DialogId>(['menu', 'skirmishMenu']);

export function Router() {
  const view = useMatch((state) => state.view);
  const refusal = useConnection((connection) => connection.refusal);
  const lobby = useRoom(({ room }) => (room?.stage === 'lobby' ? room : null));
  const dialog = useDialog((state) => state.open);
  const isInWorkshop = useWorkshop(({ place }) => place !== null);
  const isEditing = useIsEditing();
  const isPlayback = useReplayPlayer(({ loaded }) => loaded !== null);
  const isInSkirmish = useMatch(({ skirmish }) => skirmish !== null);
  const isOnTitle = !view && !lobby && !isInSkirmish && !isInWorkshop && !isEditing && !dialog;
  // Nothing waits for the icons: the screen is drawn again when they are in.
  const awaitsIcons = useNamedIcons(({ icons }) => icons === null) && !isOnTitle;
  useEffect(clearWhatIsOutdated, []);
  useEffect(() => {
    if (awaitsIcons) void loadNamedIcons();
  }, [awaitsIcons]);
  useEffect(() => {
    if (!isOnTitle) fetchLaterScreens();
  }, [isOnTitle]);
  if (refusal) return <TroublePage trouble="refused" detail={refusalText(refusal)} />;
  if (isInWorkshop) return <Workshop />;
  if (isEditing) return <Editor />;
  return (
    <>
      {view ? <Expedition view={view} /> : lobby ? <LobbyScreen room={lobby} /> : <SkirmishOrTitle />}
      {view && <TeamOverlay view={view} />}
      {dialog && DIALOGS[isPlayback && MATCH_MENUS.has(dialog) ? 'settings' : dialog]}
      <Invitation />
    </>
  );
}

function SkirmishOrTitle() {
  const skirmish = useMatch((state) => state.skirmish);
  const isChoosing = useChoice(({ isOpen }) => isOpen);
  const isListingTrials = useTrialList(({ isOpen }) => isOpen);
  if (skirmish) return <SkirmishScreen view={skirmish} />;
  if (isListingTrials) return <TrialsScreen />;
  return isChoosing ? <SkirmishSetup /> : <TitleScreen />;
}

function Expedition({ view }: { view: ExpeditionView }) {
  const watched = useMatch(({ watching }) => view.seats[watching]);
  // Here and not in the HUD, which is gone while a site is chosen.
  useEffect(followPay, []);
  if (view.trial?.drawn && view.results) return <DrawnResult view={view} trial={view.trial} />;
  if (view.trial)
    return view.results ? (
      <TrialResult view={view} trial={view.trial} />
    ) : (
      <TrialHud view={view} trial={view.trial} />
    );
  switch (view.phase) {
    case 'briefing':
      return <BriefingScreen view={view} />;
    case 'doctrine':
      return view.draft && <DoctrineDraft view={view} draft={view.draft} />;
    case 'event':
    case 'prep':
    case 'battle':
      return (
        <>
          {watched && <Hud view={view} watched={watched} />}
          {view.draft && <EventDraft view={view} draft={view.draft} />}
        </>
      );
    case 'route':
      return view.route && <RouteScreen view={view} route={view.route} />;
    case 'results':
      return view.results && <ResultsScreen view={view} results={view.results} />;
  }
}
