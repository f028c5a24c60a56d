import { DIFFICULTIES, NAMED_STEPS } from '../../../content/schema/terms.ts';
import { difficultyAt, isNamedStep, openSteps, STEPS, twistsOfStep } from '../../../sim/challenge/steps.ts';
import { Field } from '../../kit/Field.tsx';
import { Segmented } from '../../kit/Segmented.tsx';
import { Tip, Tooltip } from '../../kit/Tooltip.tsx';
import { useProgress } from '../../record/store.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { challengeText, stepName } from '../../text/challenges.ts';
import { nameOf, twistHelp } from '../../text/describe/index.ts';
import { ui } from '../../text/ui.ts';
import styles from './StepField.module.css';

interface StepFieldProps {
  step: number;
  onChange: (step: number) => void;
  hasNote?: boolean;
}

/** The four names, each over its three steps. Which are open is read from this player's record. */
export function StepField({ step, onChange, hasNote = false }: StepFieldProps) {
  const won = useProgress(({ wonSteps }) => wonSteps);
  const open = openSteps(won);
  return (
    <Field label={ui('newRun.difficulty')} note={hasNote && noteOf(step)}>
      <div className={styles.ladder} data-ladder>
        <Segmented
          label={ui('newRun.difficulty')}
          options={DIFFICULTIES}
          value={difficultyAt(step)}
          nameOf={(name) => ui(`difficulties.${name}.name`)}
          onChange={(name) => onChange(NAMED_STEPS[name])}
        />
        <div role="group" aria-label={challengeText('step.pick')} className={styles.steps}>
          {STEPS.map((each) => {
            const isOpen = open.includes(each);
            const tip = (
              <Tip title={stepName(each)}>
                <p>{noteOf(each)}</p>
                {!isOpen && <b>{challengeText('step.locked', { step: each - 1 })}</b>}
                {won.includes(each) && <b>{challengeText('step.won')}</b>}
              </Tip>
            );
            return (
              <Tooltip key={each} tip={tip} side="bottom" opensOnTap={!isOpen}>
                <button
                  type="button"
                  aria-label={challengeText('step.name', { step: each })}
                  aria-pressed={each === step}
                  aria-disabled={!isOpen}
                  data-won={won.includes(each) || undefined}
                  onClick={() => isOpen && onChange(each)}
                >
                  {each}
                </button>
              </Tooltip>
            );
          })}
        </div>
      </div>
    </Field>
  );
}

function noteOf(step: number): string {
  const twist = twistsOfStep(shownRuleset(), step).at(-1);
  if (twist) return challengeText('step.adds', { name: nameOf('twist', twist), help: twistHelp(twist) });
  return isNamedStep(step)
    ? ui(`difficulties.${difficultyAt(step)}.note`)
    : challengeText('step.between', { step: step - 1 });
}
