import { lazy, Suspense } from 'react';
import { DebugOverlay } from './debug/DebugOverlay.tsx';
import { NoticeBubble } from './hud/NoticeBubble.tsx';
import { usePad } from './input/pad.ts';
import { Router } from './screens/Router.tsx';
import { ErrorBoundary } from './screens/trouble/ErrorBoundary.tsx';
import { HostNotices } from './screens/trouble/HostNotices.tsx';
import { TroublePage } from './screens/trouble/TroublePage.tsx';
import { TurnDevice } from './screens/trouble/TurnDevice.tsx';
import { hasWebGl } from './screens/trouble/webGl.ts';
import { useWorkshop } from './screens/workshop/store.ts';
import { useShownRuleset } from './shownRuleset.ts';
import { MainScene } from './sources/MainScene.tsx';
import { useIsEditing } from './store/editor.ts';
import { useSettings } from './store/settings.ts';
import { loadNamedIcons } from './kit/namedIconStore.ts';
import { useLanguage } from './text/useLanguage.ts';

const Gallery = lazy(() => loadNamedIcons().then(() => import('./screens/gallery/Gallery.tsx')));

const canDraw = hasWebGl();

export function App({ isGallery }: { isGallery: boolean }) {
  // Text, rules and the field's colours are looked up as things are made, so a change makes them anew.
  const language = useLanguage();
  const palette = useSettings((settings) => settings.palette);
  // The Workshop and the map editor fill the window, and have canvases of their own.
  const isInWorkshop = useWorkshop(({ place }) => place !== null);
  const isSceneCovered = useIsEditing() || isInWorkshop;
  const { id: ruleset } = useShownRuleset();
  // Some lines are worded otherwise for a gamepad.
  usePad((pad) => pad.isInUse);
  if (!canDraw) return <TroublePage trouble="noWebGl" />;
  return (
    <ErrorBoundary key={`${language} ${ruleset}`}>
      {isGallery ? (
        <Suspense>
          <Gallery />
        </Suspense>
      ) : (
        <>
          {!isSceneCovered && <MainScene key={palette} />}
          <Router />
          <HostNotices />
          <NoticeBubble />
          <DebugOverlay />
          {isInWorkshop && <TurnDevice />}
        </>
      )}
    </ErrorBoundary>
  );
}
