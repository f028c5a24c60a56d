/** The stage follows the view, and changes with a frame only when that is the first of its field. */
import { create } from 'zustand';
import { frameStore } from '../../store/frames.ts';
import { boardViewOf, useMatch } from '../../store/match.ts';
import { skirmishStageOf } from './skirmishStage.ts';
import { stageOf, type Stage } from './stage.ts';

export const useStage = create<{ stage: Stage | null }>(() => ({ stage: null }));

function framedField(): number | null {
  const { latest } = frameStore.getState();
  return latest && latest.battle === boardViewOf(useMatch.getState())?.battle?.id ? latest.field : null;
}

/** Returns the function that stops it. */
export function followMatch(): () => void {
  let framed: number | null = null;
  const restage = () => {
    const { view, skirmish, watching } = useMatch.getState();
    framed = framedField();
    useStage.setState({
      stage: view ? stageOf(view, watching, framed) : skirmish && skirmishStageOf(skirmish, framed !== null),
    });
  };
  restage();
  const stops = [
    useMatch.subscribe((now, before) => {
      if (boardViewOf(now) !== boardViewOf(before) || now.watching !== before.watching) restage();
    }),
    frameStore.subscribe(() => {
      if (framedField() !== framed) restage();
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
