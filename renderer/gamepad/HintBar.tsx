import { ButtonCap } from '../kit/KeyCap.tsx';
import { padText } from '../text/pad.ts';
import { hintsNow } from './hints.ts';
import styles from './Pad.module.css';
import { useSampled } from './useSampled.ts';

const SAMPLE_MS = 150;

export function HintBar() {
  const hints = useSampled(hintsNow, SAMPLE_MS);
  return (
    <ul className={styles.hints} aria-label={padText('title')} data-testid="pad-hints">
      {hints.map(({ controls, label }) => (
        <li key={`${controls.join()} ${label}`}>
          {controls.map((control) =>
            control === 'leftStick' || control === 'rightStick' ? (
              <kbd key={control} className={styles.stick} aria-hidden>
                {control === 'leftStick' ? 'L' : 'R'}
              </kbd>
            ) : (
              <ButtonCap key={control} button={control} />
            ),
          )}
          {label}
        </li>
      ))}
    </ul>
  );
}
