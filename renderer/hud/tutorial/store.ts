import { create } from 'zustand';
import { content } from '../../../content/index.ts';
import type { ExpeditionView } from '../../../sim/protocol/view.ts';
import type { LessonId } from './text.ts';

interface Progress {
  /** The lessons that leave no trace in the view. */
  learned: LessonId[];
  /** It was skipped, or played to its end. */
  isOver: boolean;
}

export const useTutorial = create<Progress>(() => ({ learned: [], isOver: false }));

export function restartTutorial(): void {
  useTutorial.setState(useTutorial.getInitialState());
}

export function learn(lesson: LessonId): void {
  useTutorial.setState(({ learned }) => ({ learned: [...learned, lesson] }));
}

export function endTutorial(): void {
  useTutorial.setState({ isOver: true });
}

/** The tutorial is known by its seed, so a run that is continued later is still coached. */
export function isTutorialRun({ seed, difficulty, length, seats }: ExpeditionView): boolean {
  const { run } = content.tutorial;
  return seed === run.seed && difficulty === run.difficulty && length === run.length && seats.length === 1;
}
