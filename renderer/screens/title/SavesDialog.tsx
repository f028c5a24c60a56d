import { useState } from 'react';
import { showIfRefused } from '../../hud/act.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { ConfirmButton } from '../../kit/ConfirmButton.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { deleteSave, undeleteSave } from '../../net/client.ts';
import { useConnection, type SavedRun } from '../../store/connection.ts';
import { formatList, formatMoment } from '../../text/numbers.ts';
import { ui } from '../../text/ui.ts';
import { NewerFiles } from '../trouble/NewerFiles.tsx';
import styles from './dialogs.module.css';
import { OpenRunButton } from './OpenRunButton.tsx';
import { progressOf, resumeRun } from './runs.ts';

const keyOf = ({ origin, id }: SavedRun) => `${origin} ${id}`;

/** A deleted run keeps its row, with an undo, until the dialog closes. */
export function SavesDialog() {
  const saves = useConnection((connection) => connection.saves);
  const isOwner = useConnection((connection) => connection.isOwner);
  const [deleted, setDeleted] = useState<SavedRun[]>([]);
  const gone = deleted.filter((save) => !saves.some((kept) => keyOf(kept) === keyOf(save)));
  const rows = [...saves, ...gone].toSorted((a, b) => b.savedAt - a.savedAt);

  async function remove(save: SavedRun, pressed: Element): Promise<void> {
    setDeleted((others) => [...others.filter(({ id }) => id !== save.id), save]);
    await showIfRefused(deleteSave(save.id), pressed);
  }

  return (
    <Dialog title={ui('saves.title')} className={styles.dialog} onClose={closeDialog}>
      <ul className={styles.rows}>
        {rows.map((save) =>
          gone.includes(save) ? (
            <DeletedRow key={keyOf(save)} save={save} />
          ) : (
            <Row key={keyOf(save)} save={save} onDelete={(pressed) => remove(save, pressed)} />
          ),
        )}
      </ul>
      {rows.length === 0 && ui('saves.none')}
      <NewerFiles format="run" />
      {isOwner && <OpenRunButton />}
    </Dialog>
  );
}

function Row({ save, onDelete }: { save: SavedRun; onDelete: (pressed: Element) => Promise<void> }) {
  return (
    <li className={styles.save}>
      <b>
        {progressOf(save)}
        <Details save={save} />
      </b>
      {save.mayDelete && <ConfirmButton onConfirm={onDelete}>{ui('saves.delete')}</ConfirmButton>}
      <Button tone="gold" onClick={(event) => void resumeRun(save, event.currentTarget)}>
        {ui('title.continue')}
      </Button>
    </li>
  );
}

function DeletedRow({ save }: { save: SavedRun }) {
  return (
    <li className={styles.save}>
      <b role="status" className={styles.deleted}>
        {ui('saves.deleted', { run: progressOf(save) })}
        <Details save={save} />
      </b>
      <Button onClick={(event) => void showIfRefused(undeleteSave(save.id), event.currentTarget)}>
        {ui('saves.undo')}
      </Button>
    </li>
  );
}

function Details({ save }: { save: SavedRun }) {
  return (
    <>
      <small>{formatMoment(save.savedAt)}</small>
      {save.shared && <small>{formatList(save.players)}</small>}
    </>
  );
}
