import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { GOLD, type TrialView } from '../../../sim/api/trial.ts';
import { sends } from '../../hud/act.ts';
import { REPLAY_ICONS } from '../../hud/replay/icons.ts';
import { Leaks } from '../../hud/report/Leaks.tsx';
import { Button } from '../../kit/Button.tsx';
import { openDialog } from '../../kit/dialogs.ts';
import { Panel } from '../../kit/Panel.tsx';
import { useProgress } from '../../record/store.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { replayText } from '../../text/replay.ts';
import { medalName, trialLine, trialText } from '../../text/trial.ts';
import { Screen } from '../Screen.tsx';
import { Goals } from './Goals.tsx';
import { HintButton } from './Hint.tsx';
import { MedalIcon } from './Medal.tsx';
import { nextTrial } from './nextTrial.ts';
import { leaveTrial, startTrial } from './startTrial.ts';
import styles from './Trials.module.css';

export function TrialResult({ view, trial }: { view: ExpeditionView; trial: TrialView }) {
  const medal = trial.last?.medal ?? 0;
  const leaks = view.history.at(-1)?.seats[0]?.leaks ?? [];
  const next = useProgress(({ medals }) => nextTrial(shownRuleset().trials.all, medals, trial.id));
  const isOnward = medal > 0 && next !== undefined;
  const footer = (
    <>
      <Button shortcut="back" onClick={() => void leaveTrial()}>
        {trialText('all')}
      </Button>
      <Button icon={REPLAY_ICONS.report} onClick={() => openDialog('report')}>
        {replayText('report.open')}
      </Button>
      {medal < GOLD && <HintButton trial={trial} />}
      <Button
        tone={isOnward ? 'plain' : 'gold'}
        size={isOnward ? 'medium' : 'large'}
        shortcut="reroll"
        onClick={sends({ type: 'retry' })}
      >
        {trialText('retry')}
      </Button>
      {isOnward && (
        <Button tone="gold" size="large" onClick={(event) => void startTrial(next, event.currentTarget)}>
          {trialText('next', { name: trialLine(next, 'name') })}
        </Button>
      )}
    </>
  );
  return (
    <Screen
      className={medal === 0 ? styles.failed : undefined}
      title={medalName(medal)}
      lead={trialText('attempt', { name: trialLine(trial.id, 'name'), number: trial.attempts })}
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
