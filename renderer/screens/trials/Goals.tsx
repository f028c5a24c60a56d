import { setupOf, type TrialView } from '../../../sim/api/trial.ts';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { shownRuleset } from '../../shownRuleset.ts';
import { formatNumber } from '../../text/numbers.ts';
import { medalName, trialText } from '../../text/trial.ts';
import { MedalIcon } from './Medal.tsx';
import styles from './Trial.module.css';

/** What each medal asks, beside what the last attempt made of it. */
export function Goals({ trial }: { trial: Pick<TrialView, 'id' | 'drawn' | 'last'> }) {
  const { last } = trial;
  return (
    <ol className={styles.goals}>
      {setupOf(shownRuleset(), trial).medals.map(({ measure, most }, index) => (
        <li key={index} data-won={last ? last.medal > index : undefined}>
          <MedalIcon medal={index + 1} />
          <span>
            <small>{medalName(index + 1)}</small>
            {most === 0 && (measure === 'leaks' || measure === 'damage')
              ? trialText(`goals.none.${measure}`)
              : trialText(`goals.${measure}`, { count: most, most: formatNumber(most) })}
          </span>
          {last && (
            <b>
              {trialText(`figures.${measure}`, { value: formatNumber(last.figures[measure]) })}
              <Icon of={last.medal > index ? ICONS.done : ICONS.close} />
            </b>
          )}
        </li>
      ))}
    </ol>
  );
}
