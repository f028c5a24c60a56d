import { Button } from '../../kit/Button.tsx';
import { closeDialog } from '../../kit/dialogs.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { useProgress } from '../../record/store.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { challengeText } from '../../text/challenges.ts';
import { CodeForm } from '../runSetup/CodeForm.tsx';
import { showTrials } from '../trials/store.ts';
import styles from './ChallengesDialog.module.css';
import { DailySection } from './DailySection.tsx';
import { beginRun } from './runs.ts';

export function ChallengesDialog() {
  return (
    <Dialog title={challengeText('title')} className={styles.dialog} onClose={closeDialog}>
      <DailySection />
      <TrialsSection />
      <section className={styles.section}>
        <header>
          <h3>{challengeText('code.name')}</h3>
        </header>
        <CodeForm onAccept={({ choices }, pressed) => void beginRun(choices, pressed)} />
      </section>
    </Dialog>
  );
}

function TrialsSection() {
  const medals = useProgress((progress) => progress.medals);
  const { all } = shownRuleset().trials;
  const count = all.filter(({ id }) => medals.get(id)).length;

  function open(): void {
    closeDialog();
    showTrials(true);
  }

  return (
    <section className={styles.section}>
      <header>
        <h3>{challengeText('trials.name')}</h3>
        <small>{challengeText('trials.solved', { count, all: all.length })}</small>
      </header>
      <footer>
        <p>{challengeText('trials.note')}</p>
        <Button onClick={open}>{challengeText('trials.open')}</Button>
      </footer>
    </section>
  );
}
