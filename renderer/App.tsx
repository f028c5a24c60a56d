import { lazy, Suspense, useLayoutEffect } from 'react';
import { DebugOverlay } from './debug/DebugOverlay.tsx';
import { NoticeBubble } from './hud/NoticeBubble.tsx';
import { Scene } from './scene/Scene.tsx';
import { Router } from './screens/Router.tsx';
import { ErrorBoundary } from './screens/trouble/ErrorBoundary.tsx';
import { HostNotices } from './screens/trouble/HostNotices.tsx';
import { TroublePage } from './screens/trouble/TroublePage.tsx';
import { TurnDevice } from './screens/trouble/TurnDevice.tsx';
import { hasWebGl } from './screens/trouble/webGl.ts';
import { useSettings } from './store/settings.ts';

const Gallery = lazy(() => import('./screens/gallery/Gallery.tsx'));

const isGallery = new URLSearchParams(location.search).has('gallery');
const canDraw = hasWebGl();

export function App() {
  useComfortSettings();
  if (!canDraw) return <TroublePage trouble="noWebGl" />;
  return (
    <ErrorBoundary>
      {isGallery ? (
        <Suspense>
          <Gallery />
        </Suspense>
      ) : (
        <>
          <Scene />
          <Router />
          <HostNotices />
          <NoticeBubble />
          <DebugOverlay />
          <TurnDevice />
        </>
      )}
    </ErrorBoundary>
  );
}

/** Hands the settings that the style sheets obey to the root element. */
function useComfortSettings(): void {
  const interfaceScale = useSettings((settings) => settings.interfaceScale);
  const reducedMotion = useSettings((settings) => settings.reducedMotion);
  useLayoutEffect(() => {
    document.documentElement.style.setProperty('--interface-scale', String(interfaceScale / 100));
    document.documentElement.toggleAttribute('data-reduced-motion', reducedMotion);
  }, [interfaceScale, reducedMotion]);
}
