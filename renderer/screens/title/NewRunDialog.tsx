import { useId, type SubmitEvent } from 'react';
import { create } from 'zustand';
import { isOwnLength, type RunLength } from '../../../content/schema/expeditionTuning.ts';
import { NAMED_STEPS } from '../../../content/schema/terms.ts';
import { atStep, difficultyAt, openSteps } from '../../../sim/challenge/steps.ts';
import { closeDialog, useDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Field, TextInput } from '../../kit/Field.tsx';
import { useProgress } from '../../record/store.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { useSettings, changeSettings } from '../../store/settings.ts';
import { ui } from '../../text/ui.ts';
import { usePackChoice } from '../packs/choice.ts';
import { NewRunPacks } from '../packs/PackField.tsx';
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

interface Choices {
  step: number;
  twists: string[];
  length: RunLength;
  seed: string;
  bots: number;
}

/** Turning a pack on draws the whole page anew, so what has been chosen is kept outside it. */
const useChoices = create<Partial<Choices>>(() => ({}));
useDialog.subscribe(() => useChoices.setState({}, true));

function choose<Name extends keyof Choices>(name: Name) {
  return (value: Choices[Name]) => useChoices.setState({ [name]: value });
}

export function NewRunDialog() {
  const form = useId();
  const lastStep = useLastStep();
  const { step = lastStep, seed = '', bots = 0, ...chosen } = useChoices();
  // What a pack offered goes when it is turned off.
  const twists = (chosen.twists ?? []).filter((id) => shownRuleset().twists.find(id));
  const length =
    chosen.length && Object.hasOwn(shownRuleset().expedition.lengths, chosen.length)
      ? chosen.length
      : useSettings.getState().length;

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    changeSettings({ ...atStep(step), ...(isOwnLength(length) && { length }) });
    const choices = { ...atStep(step), length, seed, ...(twists.length > 0 && { twists }) };
    const { packs } = usePackChoice.getState();
    void beginRun({ ...choices, bots, packs }, event.nativeEvent.submitter ?? event.currentTarget);
  }

  const footer = (
    <Button type="submit" form={form} tone="gold" size="large">
      {ui('newRun.start')}
    </Button>
  );
  return (
    <Dialog title={ui('newRun.title')} className={styles.newRun} footer={footer} onClose={closeDialog}>
      <form id={form} className={styles.rows} onSubmit={onSubmit}>
        <StepField step={step} onChange={choose('step')} hasNote />
        <TwistField step={step} twists={twists} onChange={choose('twists')} />
        <LengthField length={length} onChange={choose('length')} />
        <BotsField value={bots} onChange={choose('bots')} />
        <Field label={ui('glossary.seed.name')} note={ui('glossary.seed.help')}>
          <TextInput
            aria-label={ui('glossary.seed.name')}
            placeholder={ui('newRun.anySeed')}
            value={seed}
            onChange={(event) => choose('seed')(event.target.value)}
          />
        </Field>
        <NewRunPacks />
        <SignatureField />
      </form>
    </Dialog>
  );
}
