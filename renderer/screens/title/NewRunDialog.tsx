import { useState, type SubmitEvent } from 'react';
import { RUN_LENGTHS } from '../../../content/schema/expeditionTuning.ts';
import { DIFFICULTIES } from '../../../content/schema/terms.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Field, TextInput } from '../../kit/Field.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { useSettings, changeSettings } from '../../store/settings.ts';
import { ui } from '../../text/ui.ts';
import { BotsField } from '../room/BotsField.tsx';
import { SignatureField } from '../workshop/signature/SignatureField.tsx';
import styles from './dialogs.module.css';
import { beginRun } from './runs.ts';

export function NewRunDialog() {
  const [difficulty, setDifficulty] = useState(useSettings.getState().difficulty);
  const [length, setLength] = useState(useSettings.getState().length);
  const [seed, setSeed] = useState('');
  const [bots, setBots] = useState(0);

  function onSubmit(event: SubmitEvent<HTMLFormElement>): void {
    event.preventDefault();
    changeSettings({ difficulty, length });
    void beginRun({ difficulty, length, seed, bots }, event.nativeEvent.submitter ?? event.currentTarget);
  }

  return (
    <Dialog title={ui('newRun.title')} className={styles.dialog} onClose={closeDialog}>
      <form className={styles.rows} onSubmit={onSubmit}>
        <Field label={ui('newRun.difficulty')} note={ui(`difficulties.${difficulty}.note`)}>
          <Segmented
            label={ui('newRun.difficulty')}
            options={DIFFICULTIES}
            value={difficulty}
            nameOf={(option) => ui(`difficulties.${option}.name`)}
            onChange={setDifficulty}
          />
        </Field>
        <Field
          label={ui('newRun.length')}
          note={ui(`lengths.${length}.note`, {
            rounds: shownRuleset().expedition.lengths[length].rounds.length,
          })}
        >
          <Segmented
            label={ui('newRun.length')}
            options={RUN_LENGTHS}
            value={length}
            nameOf={(option) => ui(`lengths.${option}.name`)}
            onChange={setLength}
          />
        </Field>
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
        <Button type="submit" tone="gold" size="large">
          {ui('newRun.start')}
        </Button>
      </form>
    </Dialog>
  );
}
