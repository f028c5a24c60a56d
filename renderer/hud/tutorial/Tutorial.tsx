import { useEffect } from 'react';
import type { ExpeditionView, SeatView } from '../../../sim/api/expeditionView.ts';
import { acceptedStore } from '../../store/accepted.ts';
import { useInteraction } from '../../store/interaction.ts';
import { useSettings } from '../../store/settings.ts';
import { Coach } from '../coach/Coach.tsx';
import { useSampledFrame } from '../useSampledFrame.ts';
import { battleLesson } from './battleLessons.ts';
import { EndDialog } from './EndDialog.tsx';
import { ROUNDS, type Lesson } from './lesson.ts';
import { LessonPlate } from './LessonPlate.tsx';
import { prepLesson } from './prepLessons.ts';
import { isTutorialRun, learn, useTutorial } from './store.ts';

interface CoachProps {
  view: ExpeditionView;
  seat: SeatView;
}

/** The coach of any run. In the tutorial's first rounds, lessons take its place. */
export function TutorialOrCoach({ view, seat }: CoachProps) {
  const isOver = useSettings((settings) => settings.tutorialOver);
  if (isOver || !isTutorialRun(view) || view.round > ROUNDS.last + 1)
    return <Coach view={view} seat={seat} hasHints />;
  return view.round > ROUNDS.last ? <EndDialog /> : <Lessons view={view} seat={seat} />;
}

function Lessons({ view, seat }: CoachProps) {
  const lesson = useLesson(view, seat);
  useEffect(
    () => acceptedStore.subscribe(({ command }) => command?.type === 'orderArt' && learn('order')),
    [],
  );
  return lesson ? (
    <LessonPlate lesson={lesson} round={view.round} />
  ) : (
    <Coach view={view} seat={seat} hasHints={false} />
  );
}

function useLesson({ phase, round, own }: ExpeditionView, seat: SeatView): Lesson | null {
  const learned = useTutorial((progress) => progress.learned);
  const gesture = useInteraction((state) => state.gesture);
  const subject = useInteraction((state) => state.selected);
  const frame = useSampledFrame();
  // An event explains itself, and a plate would cover its cards.
  if (phase === 'event') return null;
  if (phase === 'battle')
    return battleLesson({ round, seat, frame, gesture, hasCardOpen: subject !== null, learned });
  const selected = seat.pieces.find(({ id }) => subject?.kind === 'piece' && id === subject.piece);
  return own && prepLesson({ round, seat, own, gesture, selected, learned });
}
