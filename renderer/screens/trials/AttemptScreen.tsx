import type { ReactNode } from 'react';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { GOLD, type TrialView } from '../../../sim/api/trial.ts';
import { sends } from '../../hud/act.ts';
import { REPLAY_ICONS } from '../../hud/replay/icons.ts';
import { Leaks } from '../../hud/report/Leaks.tsx';
import { Button } from '../../kit/Button.tsx';
import { openDialog } from '../../kit/dialogs.ts';
import { Panel } from '../../kit/Panel.tsx';
import { replayText } from '../../text/replay.ts';
import { lineOfTrial, medalName, trialText } from '../../text/trial.ts';
import { Screen } from '../Screen.tsx';
import { Goals } from './Goals.tsx';
import { HintButton } from './Hint.tsx';
import { MedalIcon } from './Medal.tsx';
import { leaveTrial } from './startTrial.ts';
import styles from './Trials.module.css';

interface AttemptScreenProps {
  view: ExpeditionView;
  trial: TrialView;
  /** In place of the medal's name. */
  title?: string | undefined;
  /** The label of the button that leaves. */
  back: string;
  /** The button that leads on. Without one, that is Try again. */
  onward: ReactNode;
}

/** How an attempt at a trial went. */
export function AttemptScreen({ view, trial, title, back, onward }: AttemptScreenProps) {
  const medal = trial.last?.medal ?? 0;
  const leaks = view.history.at(-1)?.seats[0]?.leaks ?? [];
  const footer = (
    <>
      <Button shortcut="back" onClick={() => void leaveTrial()}>
        {back}
      </Button>
      <Button icon={REPLAY_ICONS.report} onClick={() => openDialog('report')}>
        {replayText('report.open')}
      </Button>
      {medal < GOLD && <HintButton trial={trial} />}
      <Button
        tone={onward ? 'plain' : 'gold'}
        size={onward ? 'medium' : 'large'}
        shortcut="reroll"
        onClick={sends({ type: 'retry' })}
      >
        {trialText('retry')}
      </Button>
      {onward}
    </>
  );
  return (
    <Screen
      className={medal === 0 ? styles.failed : undefined}
      title={title ?? medalName(medal)}
      lead={trialText('attempt', { name: lineOfTrial(trial, 'name'), number: trial.attempts })}
      footer={footer}
    >
      <Panel className={styles.result} aria-label={trialText('goals.title')}>
        {medal > 0 && <MedalIcon medal={medal} className={styles.prize} />}
        <div>
          <Goals trial={trial} />
          {leaks.length > 0 && <Leaks leaks={leaks} />}
        </div>
      </Panel>
    </Screen>
  );
}
