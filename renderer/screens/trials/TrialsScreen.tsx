import type { Trial } from '../../../content/schema/trials.ts';
import { GOLD } from '../../../sim/api/trial.ts';
import { Button } from '../../kit/Button.tsx';
import { useProgress } from '../../record/store.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { openEditor } from '../../store/editor.ts';
import { trialLine, trialText } from '../../text/trial.ts';
import { Screen } from '../Screen.tsx';
import { nextTrial } from './nextTrial.ts';
import { PackTrials } from './PackTrials.tsx';
import { startTrial } from './startTrial.ts';
import { showTrials } from './store.ts';
import { TrialCard } from './TrialCard.tsx';
import styles from './Trials.module.css';

/** Every trial with its medals. All are open from the start. */
export function TrialsScreen() {
  const trials = shownRuleset().trials.all;
  const medals = useProgress((progress) => progress.medals);
  const medalOf = ({ id }: Trial) => medals.get(id) ?? 0;
  const next = nextTrial(trials, medals);
  const footer = (
    <>
      <Button shortcut="back" onClick={() => showTrials(false)}>
        {trialText('back')}
      </Button>
      <Button onClick={() => openEditor()}>{trialText('editor')}</Button>
      {next !== undefined && (
        <Button tone="gold" size="large" onClick={(event) => void startTrial(next, event.currentTarget)}>
          {trialText('play', { name: trialLine(next, 'name') })}
        </Button>
      )}
    </>
  );
  const count = trials.reduce((sum, trial) => sum + medalOf(trial), 0);
  return (
    <Screen
      title={trialText('title')}
      lead={trialText('lead', { count, of: GOLD * trials.length })}
      footer={footer}
    >
      <ol className={styles.list}>
        {trials.map((trial, index) => (
          <TrialCard
            key={trial.id}
            trial={trial}
            number={index + 1}
            name={trialLine(trial.id, 'name')}
            task={trialLine(trial.id, 'task')}
            medal={medalOf(trial)}
            isNext={trial.id === next}
            onStart={(pressed) => void startTrial(trial.id, pressed)}
          />
        ))}
      </ol>
      <PackTrials />
    </Screen>
  );
}
