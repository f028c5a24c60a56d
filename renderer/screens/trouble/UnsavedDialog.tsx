import { useEffect, useState } from 'react';
import type { Unsaved } from '../../../sim/protocol/storage.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { noticeText } from '../../net/noticeText.ts';
import { refusalOf } from '../../net/refused.ts';
import { downloadUnsaved, listUnsaved } from '../../net/storage.ts';
import { storageText } from '../../text/storage.ts';
import styles from './Storage.module.css';

const ASK_EVERY_MS = 1000;

/** What the disk has refused. It follows the host's tries, and says when all is saved. */
export function UnsavedDialog({ onClose }: { onClose: () => void }) {
  const [unsaved, setUnsaved] = useState<Unsaved[] | null>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const showTrouble = (error: unknown) => setTrouble(noticeText(refusalOf(error, 'readFailed')));
  useEffect(() => {
    let isAsking = false;
    const ask = () => {
      if (isAsking) return;
      isAsking = true;
      void listUnsaved()
        .then(setUnsaved, showTrouble)
        .finally(() => (isAsking = false));
    };
    ask();
    const timer = setInterval(ask, ASK_EVERY_MS);
    return () => clearInterval(timer);
  }, []);

  const isSaved = unsaved?.length === 0;
  return (
    <Dialog
      title={storageText(isSaved ? 'saved.title' : 'unsaved.title')}
      className={styles.dialog}
      onClose={onClose}
    >
      <div className={styles.column}>
        <p role="status">{storageText(isSaved ? 'saved.text' : 'unsaved.text')}</p>
        {unsaved?.map((each) => (
          <div key={each.name} className={styles.row}>
            <b>{storageText(`unsaved.${each.kind}`, each)}</b>
            <Button onClick={() => void downloadUnsaved(each).catch(showTrouble)}>
              {storageText('unsaved.saveFile')}
            </Button>
          </div>
        ))}
        {!isSaved && <small>{storageText('unsaved.reopen')}</small>}
        {!isSaved && trouble && <p role="alert">{trouble}</p>}
        <Button tone="gold" onClick={onClose}>
          {storageText(isSaved ? 'saved.close' : 'unsaved.wait')}
        </Button>
      </div>
    </Dialog>
  );
}
