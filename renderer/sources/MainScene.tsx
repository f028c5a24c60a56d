import { useLayoutEffect } from 'react';
import { startDirector } from '../director/store.ts';
import { isRehearsing, useReplayPlayer } from '../replay/replayPlayer.ts';
import { Scene } from '../scene/Scene.tsx';
import { followMatch, matchSource } from './matchSource.ts';
import { rehearsalSource } from './rehearsalSource.ts';

/** Hands the scene behind the HUD its source. A replay is shown as the match that a spectator would have seen. */
export function MainScene() {
  const source = useReplayPlayer((player) => (isRehearsing(player) ? rehearsalSource : matchSource));
  // Layout effects run before the scene's own, so it never starts on an outdated board.
  useLayoutEffect(followMatch, []);
  useLayoutEffect(startDirector, []);
  return <Scene source={source} />;
}
