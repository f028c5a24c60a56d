import { useRef, useState } from 'react';
import { Button } from '../../kit/Button.tsx';
import { FileInput } from '../../kit/FileInput.tsx';
import { noticeText } from '../../net/noticeText.ts';
import { refusalOf } from '../../net/refused.ts';
import { importRun } from '../../net/storage.ts';
import { storageText } from '../../text/storage.ts';
import styles from '../trouble/Storage.module.css';

/** Adds a run that was saved as a file to the list. */
export function OpenRunButton() {
  const picker = useRef<HTMLInputElement>(null);
  const [trouble, setTrouble] = useState<string | null>(null);
  const open = (file: File) =>
    importRun(file).then(
      () => setTrouble(null),
      (error: unknown) => setTrouble(noticeText(refusalOf(error, 'readFailed'))),
    );
  return (
    <div className={styles.open}>
      {trouble && <p role="alert">{trouble}</p>}
      <FileInput ref={picker} onPick={(file) => void open(file)} />
      <Button onClick={() => picker.current?.click()}>{storageText('openRun')}</Button>
    </div>
  );
}
