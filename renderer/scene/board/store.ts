/** The board follows the view, and changes with a frame only when that is the first of its field. */
import { create } from 'zustand';
import { frameStore } from '../../store/frames.ts';
import { boardViewOf, useMatch } from '../../store/match.ts';
import { skirmishBoardOf } from './skirmishBoard.ts';
import { shownBoardOf, type ShownBoard } from './shownBoard.ts';

export const useShownBoard = create<{ board: ShownBoard | null }>(() => ({ board: null }));

function framedField(): number | null {
  const { latest } = frameStore.getState();
  return latest && latest.battle === boardViewOf(useMatch.getState())?.battle?.id ? latest.field : null;
}

/** Returns the function that stops it. */
export function followMatch(): () => void {
  let framed: number | null = null;
  const update = () => {
    const { view, skirmish, watching } = useMatch.getState();
    framed = framedField();
    useShownBoard.setState({
      board: view
        ? shownBoardOf(view, watching, framed)
        : skirmish && skirmishBoardOf(skirmish, framed !== null),
    });
  };
  update();
  const stops = [
    useMatch.subscribe((now, before) => {
      if (boardViewOf(now) !== boardViewOf(before) || now.watching !== before.watching) update();
    }),
    frameStore.subscribe(() => {
      if (framedField() !== framed) update();
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
