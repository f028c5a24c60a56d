import type { Leak } from '../../../sim/battle/outcome/outcome.ts';
import { Portrait } from '../../models/Portrait.tsx';
import { creatureName } from '../../text/describe/names.ts';
import { replayText } from '../../text/replay.ts';
import { routeText } from '../../text/route.ts';
import { ui } from '../../text/ui.ts';
import styles from './Leaks.module.css';
import { clockOf, kitOfLeak, packsOf, wayOf } from './words.ts';

/** What leaked, which way it went, and how much health it had left. With `onPick`, each pack is a button. */
export function Leaks({ leaks, onPick }: { leaks: Leak[]; onPick?: (first: Leak) => void }) {
  const Entry = onPick ? 'button' : 'div';
  return (
    <ul className={styles.leaks}>
      {packsOf(leaks).map(({ first, count, least, most }, index) => {
        const look = kitOfLeak(first)?.look;
        return (
          <li key={index}>
            <Entry className={styles.leak} onClick={onPick && (() => onPick(first))}>
              {look && <Portrait look={look} />}
              <span className={styles.words}>
                <b>
                  {ui('summary.some', { name: creatureName(first.enemy), count })}
                  <span>
                    {replayText(least === most ? 'leaks.health' : 'leaks.healths', { least, most })}
                  </span>
                </b>
                <small>
                  {replayText(`leaks.how.${first.how}`, { way: wayOf(first), time: clockOf(first.tick) })}
                </small>
                {(first.role === 'warden' || first.role === 'lure') && (
                  <small className={styles.heavy}>
                    {routeText(`leak.${first.role}`, { life: first.life })}
                  </small>
                )}
              </span>
            </Entry>
          </li>
        );
      })}
    </ul>
  );
}
