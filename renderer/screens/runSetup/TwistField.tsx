import { useState } from 'react';
import { twistsInForce } from '../../../sim/challenge/setup.ts';
import { TwistChips } from '../../hud/twists/Twists.tsx';
import { Button } from '../../kit/Button.tsx';
import { Field } from '../../kit/Field.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { challengeText } from '../../text/challenges.ts';
import styles from './RunSetup.module.css';
import { TwistPicker } from './TwistPicker.tsx';

interface TwistFieldProps {
  step: number;
  twists: string[];
  /** Left out for one who may only look. */
  onChange?: ((twists: string[]) => void) | undefined;
}

/** All that would be in force, the step's own among them. */
export function TwistField({ step, twists, onChange }: TwistFieldProps) {
  const [isPicking, setPicking] = useState(false);
  const inForce = [...new Set(twistsInForce(shownRuleset(), { step, twists }))];
  return (
    <Field label={challengeText('twists.label')}>
      <div className={styles.row}>
        {inForce.length > 0 ? <TwistChips twists={inForce} /> : challengeText('twists.none')}
        {onChange && <Button onClick={() => setPicking(true)}>{challengeText('twists.change')}</Button>}
      </div>
      {isPicking && onChange && (
        <TwistPicker
          step={step}
          twists={twists}
          onClose={(picked) => {
            setPicking(false);
            onChange(picked);
          }}
        />
      )}
    </Field>
  );
}
