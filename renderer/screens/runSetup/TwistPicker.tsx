import { useState } from 'react';
import type { Twist } from '../../../content/schema/challenges.ts';
import { NAMED_STEPS } from '../../../content/schema/terms.ts';
import { twistsOfStep } from '../../../sim/challenge/steps.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { TwistIcon } from '../../hud/twists/Twists.tsx';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { shownRuleset } from '../../shownRuleset.ts';
import { challengeText } from '../../text/challenges.ts';
import { nameOf, twistHelp } from '../../text/describe/index.ts';
import { formatChange } from '../../text/numbers.ts';
import styles from './TwistPicker.module.css';

interface TwistPickerProps {
  step: number;
  twists: string[];
  /** However it is closed, what was picked is kept. */
  onClose: (twists: string[]) => void;
}

export function TwistPicker({ step, twists, onClose }: TwistPickerProps) {
  const { all } = shownRuleset().twists;
  const ofStep = twistsOfStep(shownRuleset(), step);
  const [picked, setPicked] = useState(twists.filter((id) => !ofStep.includes(id)));
  const chosen = all.filter(({ id }) => picked.includes(id));
  const isFull = picked.length >= LIMITS.twists;

  function optionOf({ id, score }: Twist) {
    const isPicked = picked.includes(id);
    const isOfStep = ofStep.includes(id);
    const isBarred = isOfStep || (isFull && !isPicked);
    return (
      <button
        key={id}
        type="button"
        className={styles.option}
        aria-pressed={isPicked || isOfStep}
        aria-disabled={isBarred}
        onClick={() =>
          !isBarred && setPicked(isPicked ? picked.filter((each) => each !== id) : [...picked, id])
        }
      >
        <TwistIcon twist={id} />
        <b>{nameOf('twist', id)}</b>
        <small>
          {isOfStep
            ? challengeText('twists.ofStep', { step: NAMED_STEPS.normal + 1 + ofStep.indexOf(id) })
            : `${formatChange(score)}%`}
        </small>
        <span className={styles.help}>{twistHelp(id)}</span>
      </button>
    );
  }

  const percent = formatChange(chosen.reduce((sum, { score }) => sum + score, 0));
  const footer = (
    <>
      <p role="status">
        <b>{challengeText('twists.picked', { count: picked.length, most: LIMITS.twists, percent })}</b>{' '}
        {isFull && challengeText('twists.full')}
      </p>
      <Button onClick={() => setPicked([])}>{challengeText('twists.clear')}</Button>
      <Button tone="gold" onClick={() => onClose(picked)}>
        {challengeText('twists.done')}
      </Button>
    </>
  );
  return (
    <Dialog
      title={challengeText('twists.label')}
      className={styles.dialog}
      footer={footer}
      onClose={() => onClose(picked)}
    >
      {(['cruel', 'kind'] as const).map((temper) => (
        <section key={temper} className={styles.options}>
          <h3>
            {challengeText(`twists.${temper}`)}
            {temper === 'kind' && <small>{challengeText('twists.offLadder')}</small>}
          </h3>
          {all.filter((twist) => twist.temper === temper).map(optionOf)}
        </section>
      ))}
    </Dialog>
  );
}
