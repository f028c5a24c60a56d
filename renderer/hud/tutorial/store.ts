import { create } from 'zustand';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { stepOf } from '../../../sim/challenge/steps.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { readOnly } from '../../store/readOnly.ts';
import { changeSettings } from '../../store/settings.ts';
import type { LessonId } from './text.ts';

const store = create<{ learned: LessonId[] }>(() => ({ learned: [] }));

/** The lessons that leave no trace in the view. */
export const useTutorial = readOnly(store);

export function restartTutorial(): void {
  store.setState(useTutorial.getInitialState());
  changeSettings({ tutorialOver: false });
}

export function learn(lesson: LessonId): void {
  store.setState(({ learned }) => ({ learned: [...learned, lesson] }));
}

export function endTutorial(): void {
  changeSettings({ tutorialOver: true });
}

/** The tutorial is known by its seed, so a run that is continued later is still coached. */
export function isTutorialRun({ seed, step, twists, length, seats }: ExpeditionView): boolean {
  const { run } = shownRuleset().tutorial;
  return (
    seed === run.seed &&
    step === stepOf(run) &&
    twists.length === 0 &&
    length === run.length &&
    seats.length === 1
  );
}
