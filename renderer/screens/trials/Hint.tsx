import { useState } from 'react';
import * as gi from 'react-icons/gi';
import type { TrialView } from '../../../sim/api/trial.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { lineOfTrial, trialText } from '../../text/trial.ts';
import styles from './Trial.module.css';

export function HintButton({ trial }: { trial: TrialView }) {
  const [isShown, show] = useState(false);
  if (trial.drawn?.hint === '') return null;
  return (
    <>
      <Button icon={gi.GiLightBulb} onClick={() => show(true)}>
        {trialText('hint')}
      </Button>
      {isShown && (
        <Dialog title={trialText('hint')} className={styles.hint} onClose={() => show(false)}>
          <p>{lineOfTrial(trial, 'hint')}</p>
        </Dialog>
      )}
    </>
  );
}
