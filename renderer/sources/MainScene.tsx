import { useEffect, useLayoutEffect } from 'react';
import { startDirector } from '../director/store.ts';
import { useReplayPlayer } from '../replay/replayPlayer.ts';
import { announceFonts } from '../scene/badges/announceFonts.ts';
import { Scene } from '../scene/Scene.tsx';
import { matchSource } from './matchSource.ts';
import { rehearsalSource } from './rehearsalSource.ts';
import { replaySource } from './replaySource.ts';
import { followMatch } from './shownBoardStore.ts';

const SOURCES = { match: matchSource, replay: replaySource, rehearsal: rehearsalSource };

/** Hands the scene behind the HUD its source. */
export function MainScene() {
  useEffect(announceFonts, []);
  const source = useReplayPlayer(({ loaded }) => SOURCES[loaded?.kind ?? 'match']);
  // Layout effects run before the scene's own, so it never starts on an outdated board.
  useLayoutEffect(followMatch, []);
  useLayoutEffect(startDirector, []);
  return <Scene source={source} />;
}
