import { useRef, useState } from 'react';
import { Button } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { FileInput } from '../../../kit/FileInput.tsx';
import { workshop } from '../../../text/workshop.ts';
import { Faults } from '../Faults.tsx';
import { WORKSHOP_ICONS } from '../icons.ts';
import styles from './Sharing.module.css';

/** Why something was not taken in, or null if it was. */
export type Causes = string[] | null;

interface PasteDialogProps {
  title: string;
  note: string;
  placeholder: string;
  takeCode: (code: string) => Causes;
  /** With it, a file can be opened or dropped instead. */
  takeFile?: (file: File) => Promise<Causes>;
  onClose: () => void;
}

export function PasteDialog({ title, note, placeholder, takeCode, takeFile, onClose }: PasteDialogProps) {
  const [code, setCode] = useState('');
  const [causes, setCauses] = useState<Causes>(null);
  const picker = useRef<HTMLInputElement>(null);
  const pick = (file: File | undefined) => file && void takeFile?.(file).then(setCauses);
  return (
    <Dialog title={title} className={styles.dialog} onClose={onClose}>
      <p className={styles.note}>{note}</p>
      <textarea
        className={styles.code}
        aria-label={workshop('share.code')}
        placeholder={placeholder}
        spellCheck={false}
        value={code}
        onChange={({ target }) => {
          setCode(target.value);
          setCauses(null);
        }}
        onDrop={(event) => {
          if (event.dataTransfer.files.length > 0) event.preventDefault();
          pick(event.dataTransfer.files[0]);
        }}
      />
      <Faults lines={causes ? [...causes, workshop('import.nothingChanged')] : []} />
      <div className={styles.buttons}>
        {takeFile && (
          <>
            <FileInput ref={picker} onPick={pick} />
            <Button icon={WORKSHOP_ICONS.file} onClick={() => picker.current?.click()}>
              {workshop('import.openFile')}
            </Button>
          </>
        )}
        <Button tone="gold" icon={WORKSHOP_ICONS.import} onClick={() => setCauses(takeCode(code))}>
          {workshop('import.fromCode')}
        </Button>
      </div>
    </Dialog>
  );
}
