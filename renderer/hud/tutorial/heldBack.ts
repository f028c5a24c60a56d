/** What the tutorial keeps off the screen until a newcomer has a use for it. */
import { useMatch } from '../../store/match.ts';
import { useSettings } from '../../store/settings.ts';
import { ROUNDS } from './lesson.ts';
import { isTutorialRun } from './store.ts';

const AFTER_LESSONS = ROUNDS.last + 1;

/** The round in which each appears. */
const FIRST_ROUNDS = {
  bonds: ROUNDS.growing,
  orders: ROUNDS.ordering,
  shopControls: ROUNDS.ordering,
  draftPicks: ROUNDS.ordering,
  absentFoundry: AFTER_LESSONS,
  answers: AFTER_LESSONS,
  forecast: AFTER_LESSONS,
  rehearsal: AFTER_LESSONS,
  lure: AFTER_LESSONS,
};

/** Skipping the tutorial shows everything at once. */
export function useIsHeldBack(idea: keyof typeof FIRST_ROUNDS): boolean {
  const isOver = useSettings((settings) => settings.tutorialOver);
  return useMatch(
    ({ view }) => !isOver && view !== null && view.round < FIRST_ROUNDS[idea] && isTutorialRun(view),
  );
}
