/** What may stand on top of the title's menu. */
import clsx from 'clsx';
import { atStep } from '../../../sim/challenge/steps.ts';
import type { Goal } from '../../../sim/record/goals.ts';
import { tutorial } from '../../hud/tutorial/text.ts';
import { openDialog } from '../../kit/dialogs.ts';
import { ICONS } from '../../kit/icons.ts';
import { useProgress } from '../../record/store.ts';
import type { SavedRun } from '../../store/connection.ts';
import { changeSettings } from '../../store/settings.ts';
import { ui } from '../../text/ui.ts';
import { startTrial } from '../trials/startTrial.ts';
import { Choice } from './Choice.tsx';
import { beginTutorial, progressOf, resumeRun } from './runs.ts';
import styles from './TitleScreen.module.css';

export function Continue({ save }: { save: SavedRun }) {
  return (
    <Choice
      tone="gold"
      icon={ICONS.play}
      name={ui(save.shared ? 'title.continueShared' : 'title.continue')}
      note={progressOf(save)}
      onClick={(event) => void resumeRun(save, event.currentTarget)}
    />
  );
}

export function Tutorial() {
  return (
    <Choice
      tone="gold"
      icon={ICONS.pointer}
      name={tutorial('offer')}
      note={tutorial('offerNote')}
      onClick={(event) => void beginTutorial(event.currentTarget)}
    />
  );
}

/** Its room is kept until the record has been read, so that nothing moves under the pointer. */
export function NextGoal() {
  const next = useProgress(({ goal }) => goal);
  if (!next) return <div className={clsx(styles.choice, styles.goal)} />;
  return (
    <Choice
      tone="gold"
      className={styles.goal}
      icon={ICONS.objective}
      name={next.title}
      note={next.detail}
      onClick={() => pursue(next.goal)}
    />
  );
}

function pursue(goal: Goal): void {
  switch (goal.kind) {
    case 'step':
      changeSettings(atStep(goal.step));
      return openDialog('newRun');
    case 'feat':
      return openDialog('newRun');
    case 'trial':
      return void startTrial(goal.id);
    case 'daily':
      return openDialog('challenges');
  }
}
