/** The director at work on the frames that the page receives. */
import { create } from 'zustand';
import { frameStore } from '../store/frames.ts';
import { boardViewOf, useMatch } from '../store/match.ts';
import { direct, framingOf, type Direction, type Framing } from './director.ts';
import { readOnly } from '../store/readOnly.ts';

interface DirectorState {
  direction: Direction | null;
  isFollowed: boolean;
  /** Where the camera should be while it follows. */
  framing: Framing | null;
}

const store = create<DirectorState>(() => ({
  direction: null,
  isFollowed: false,
  framing: null,
}));

export const useDirector = readOnly(store);

export function followDirector(isFollowed: boolean): void {
  store.setState({ isFollowed });
}

/** Returns the function that stops it. */
export function startDirector(): () => void {
  const stops = [
    frameStore.subscribe(({ latest }) => {
      const field = latest && boardViewOf(useMatch.getState())?.battle?.fields[latest.field];
      if (!latest || !field) return store.setState({ direction: null, framing: null });
      const before = useDirector.getState();
      const direction = direct(latest.isKey ? null : before.direction, latest.frame, field.layout.beacons);
      store.setState({ direction, framing: framingOf(direction) });
    }),
    useMatch.subscribe((now, earlier) => {
      const [view, before] = [boardViewOf(now), boardViewOf(earlier)];
      if (view?.battle?.id !== before?.battle?.id) store.setState({ direction: null, framing: null });
      // A spectator begins with the director, and a player without.
      if (view && view.you !== before?.you) followDirector(view.you === null);
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
