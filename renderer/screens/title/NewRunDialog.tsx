import { useId, useState, type SubmitEvent } from 'react';
import { isOwnLength, type RunLength } from '../../../content/schema/expeditionTuning.ts';
import { NAMED_STEPS } from '../../../content/schema/terms.ts';
import { atStep, difficultyAt, openSteps } from '../../../sim/challenge/steps.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Field, TextInput } from '../../kit/Field.tsx';
import { useProgress } from '../../record/store.ts';
import { useSettings, changeSettings } from '../../store/settings.ts';
import { ui } from '../../text/ui.ts';
import { BotsField } from '../room/BotsField.tsx';
import { LengthField } from '../runSetup/LengthField.tsx';
import { StepField } from '../runSetup/StepField.tsx';
import { TwistField } from '../runSetup/TwistField.tsx';
import { SignatureField } from '../workshop/signature/SignatureField.tsx';
import styles from './dialogs.module.css';
import { beginRun } from './runs.ts';

/** The settings can be edited by hand, so their step counts only if it is open and is one of their difficulty's. */
function useLastStep(): number {
  const { difficulty, step } = useSettings();
  const won = useProgress(({ wonSteps }) => wonSteps);
  return difficultyAt(step) === difficulty && openSteps(won).includes(step) ? step : NAMED_STEPS[difficulty];
}

export function NewRunDialog() {
  const form = useId();
  const lastStep = useLastStep();
  const [chosenStep, setStep] = useState<number>();
  const step = chosenStep ?? lastStep;
  const [twists, setTwists] = useState<string[]>([]);
  const [length, setLength] = useState<RunLength>(useSettings.getState().length);
  const [seed, setSeed] = useState('');
  const [bots, setBots] = useState(0);

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    changeSettings({ ...atStep(step), ...(isOwnLength(length) && { length }) });
    const choices = { ...atStep(step), length, seed, ...(twists.length > 0 && { twists }) };
    void beginRun({ ...choices, bots }, event.nativeEvent.submitter ?? event.currentTarget);
  }

  const footer = (
    <Button type="submit" form={form} tone="gold" size="large">
      {ui('newRun.start')}
    </Button>
  );
  return (
    <Dialog title={ui('newRun.title')} className={styles.newRun} footer={footer} onClose={closeDialog}>
      <form id={form} className={styles.rows} onSubmit={onSubmit}>
        <StepField step={step} onChange={setStep} hasNote />
        <TwistField step={step} twists={twists} onChange={setTwists} />
        <LengthField length={length} onChange={setLength} />
        <BotsField value={bots} onChange={setBots} />
        <Field label={ui('glossary.seed.name')} note={ui('glossary.seed.help')}>
          <TextInput
            aria-label={ui('glossary.seed.name')}
            placeholder={ui('newRun.anySeed')}
            value={seed}
            onChange={(event) => setSeed(event.target.value)}
          />
        </Field>
        <SignatureField />
      </form>
    </Dialog>
  );
}
