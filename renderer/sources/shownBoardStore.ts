/** The board of the match on screen, made from its views and frames. */
import { create } from 'zustand';
import { shownBoardOf, type ShownBoard } from '../scene/board/shownBoard.ts';
import { skirmishBoardOf } from '../scene/board/skirmishBoard.ts';
import type { SceneState } from '../scene/board/source.ts';
import { useCosmetics } from '../store/cosmetics.ts';
import { frameStore } from '../store/frames.ts';
import { boardViewOf, useMatch } from '../store/match.ts';
import { readOnly } from '../store/readOnly.ts';

const store = create<SceneState<ShownBoard>>(() => ({ board: null, latest: null, card: null }));

/** For the scene's sources, and whatever the HUD pins to the board. */
export const useShownBoard = readOnly(store);

/** Keeps the store current until the returned function is called. */
export function followMatch(): () => void {
  let board: ShownBoard | null = null;
  let boardInputs: unknown[] = [];
  const update = () => {
    const match = useMatch.getState();
    const { view, skirmish, watching, card } = match;
    const { latest } = frameStore.getState();
    const framed = latest && latest.battle === boardViewOf(match)?.battle?.id ? latest.field : null;
    // The board follows the view, and changes with a frame only when that is the first of its field.
    const inputs = [view, skirmish, watching, framed, useCosmetics.getState()];
    if (inputs.some((input, index) => input !== boardInputs[index])) {
      boardInputs = inputs;
      board = view
        ? shownBoardOf(view, watching, framed)
        : skirmish && skirmishBoardOf(skirmish, framed !== null);
    }
    store.setState({ board, latest, card });
  };
  update();
  const stops = [useMatch.subscribe(update), frameStore.subscribe(update), useCosmetics.subscribe(update)];
  return () => stops.forEach((stop) => stop());
}
