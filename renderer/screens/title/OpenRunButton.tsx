import { useRef, useState } from 'react';
import { Button } from '../../kit/Button.tsx';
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
      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void open(file);
          target.value = '';
        }}
      />
      <Button onClick={() => picker.current?.click()}>{storageText('openRun')}</Button>
    </div>
  );
}
