import { heed } from '../../hud/act.ts';
import { closeDialog } from '../../hud/dialogs.ts';
import { Button } from '../../hud/kit/Button.tsx';
import { ConfirmButton } from '../../hud/kit/ConfirmButton.tsx';
import { Dialog } from '../../hud/kit/Dialog.tsx';
import { deleteSave } from '../../net/client.ts';
import { useConnection } from '../../store/connection.ts';
import { i18n } from '../../text/i18n.ts';
import { ui } from '../../text/ui.ts';
import styles from './dialogs.module.css';
import { progressOf, resumeRun } from './runs.ts';

export function SavesDialog() {
  const saves = useConnection((connection) => connection.saves);
  const isOwner = useConnection((connection) => connection.isOwner);
  const dates = new Intl.DateTimeFormat(i18n.language, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <Dialog title={ui('saves.title')} className={styles.dialog} onClose={closeDialog}>
      <ul className={styles.rows}>
        {saves.map((save) => (
          <li key={save.id} className={styles.save}>
            <b>
              {progressOf(save)}
              <small>{dates.format(new Date(save.savedAt))}</small>
            </b>
            {isOwner && (
              <ConfirmButton onConfirm={(pressed) => heed(deleteSave(save.id), pressed)}>
                {ui('saves.delete')}
              </ConfirmButton>
            )}
            <Button tone="gold" onClick={(event) => void resumeRun(save.id, event.currentTarget)}>
              {ui('title.continue')}
            </Button>
          </li>
        ))}
      </ul>
      {saves.length === 0 && ui('saves.none')}
    </Dialog>
  );
}
