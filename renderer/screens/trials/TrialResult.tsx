import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import type { TrialView } from '../../../sim/api/trial.ts';
import { Button } from '../../kit/Button.tsx';
import { useProgress } from '../../record/store.ts';
import { hasPacks, shownRuleset } from '../../shownRuleset.ts';
import { trialLine, trialText } from '../../text/trial.ts';
import { AttemptScreen } from './AttemptScreen.tsx';
import { nextTrial } from './nextTrial.ts';
import { startTrial } from './startTrial.ts';

export function TrialResult({ view, trial }: { view: ExpeditionView; trial: TrialView }) {
  const medal = trial.last?.medal ?? 0;
  const next = useProgress(({ medals }) => nextTrial(shownRuleset().trials.all, medals, trial.id));
  const onward = medal > 0 && next !== undefined && !hasPacks() && (
    <Button tone="gold" size="large" onClick={(event) => void startTrial(next, event.currentTarget)}>
      {trialText('next', { name: trialLine(next, 'name') })}
    </Button>
  );
  return <AttemptScreen view={view} trial={trial} back={trialText('all')} onward={onward} />;
}
