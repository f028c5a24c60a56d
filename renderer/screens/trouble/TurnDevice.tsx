import { Button } from '../../kit/Button.tsx';
import { t } from '../../text/i18n.ts';
import { closeWorkshop } from '../workshop/store.ts';
import styles from './TroublePage.module.css';

/** Over the Workshop. Its style sheet shows it only while the window is upright. */
export function TurnDevice() {
  return (
    <div className={styles.turn}>
      <p>{t('sheets:turnDevice')}</p>
      <Button onClick={closeWorkshop}>{t('sheets:leaveWorkshop')}</Button>
    </div>
  );
}
