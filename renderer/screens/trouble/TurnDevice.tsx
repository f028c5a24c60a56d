import { ui } from '../../text/ui.ts';
import styles from './TroublePage.module.css';

/** Its style sheet shows it only on a phone that is held upright. */
export function TurnDevice() {
  return <p className={styles.turn}>{ui('trouble.turnDevice')}</p>;
}
