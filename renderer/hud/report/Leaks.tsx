import type { Leak } from '../../../sim/battle/outcome.ts';
import { Portrait } from '../../scene/models/Portrait.tsx';
import { creatureName } from '../../text/describe/names.ts';
import { replayText } from '../../text/replay.ts';
import styles from './Leaks.module.css';
import { clockOf, kitOfLeak, wayOf } from './words.ts';

/** Each leak: what it was, which way it went, and how much health it had left. With `onPick`, each is a button. */
export function Leaks({ leaks, onPick }: { leaks: Leak[]; onPick?: (leak: Leak) => void }) {
  const Entry = onPick ? 'button' : 'div';
  return (
    <ul className={styles.leaks}>
      {leaks.map((leak, index) => {
        const look = kitOfLeak(leak)?.look;
        return (
          <li key={index}>
            <Entry className={styles.leak} onClick={onPick && (() => onPick(leak))}>
              {look && <Portrait look={look} className={styles.portrait} />}
              <span className={styles.words}>
                <b>
                  {creatureName(leak.enemy)}
                  <span>{replayText('leaks.health', { percent: Math.ceil(leak.health / 10) })}</span>
                </b>
                <small>
                  {replayText(`leaks.how.${leak.how}`, { way: wayOf(leak), time: clockOf(leak.tick) })}
                </small>
              </span>
            </Entry>
          </li>
        );
      })}
    </ul>
  );
}
