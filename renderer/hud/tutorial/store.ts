import { create } from 'zustand';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { useSettings } from '../../store/settings.ts';
import type { LessonId } from './text.ts';

/** The lessons that leave no trace in the view. */
export const useTutorial = create<{ learned: LessonId[] }>(() => ({ learned: [] }));

export function restartTutorial(): void {
  useTutorial.setState(useTutorial.getInitialState());
  useSettings.setState({ tutorialOver: false });
}

export function learn(lesson: LessonId): void {
  useTutorial.setState(({ learned }) => ({ learned: [...learned, lesson] }));
}

export function endTutorial(): void {
  useSettings.setState({ tutorialOver: true });
}

/** The tutorial is known by its seed, so a run that is continued later is still coached. */
export function isTutorialRun({ seed, difficulty, length, seats }: ExpeditionView): boolean {
  const { run } = shownRuleset().tutorial;
  return seed === run.seed && difficulty === run.difficulty && length === run.length && seats.length === 1;
}
