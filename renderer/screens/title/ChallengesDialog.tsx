import { closeDialog } from '../../kit/dialogs.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { challengeText } from '../../text/challenges.ts';
import { CodeForm } from '../runSetup/CodeForm.tsx';
import styles from './ChallengesDialog.module.css';
import { DailySection } from './DailySection.tsx';
import { beginRun } from './runs.ts';

export function ChallengesDialog() {
  return (
    <Dialog title={challengeText('title')} className={styles.dialog} onClose={closeDialog}>
      <DailySection />
      <section className={styles.section}>
        <header>
          <h3>{challengeText('code.name')}</h3>
        </header>
        <CodeForm onAccept={({ choices }, pressed) => void beginRun(choices, pressed)} />
      </section>
    </Dialog>
  );
}
