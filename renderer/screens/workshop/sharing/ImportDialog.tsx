import { useRef, useState } from 'react';
import { fromPasted, type Imported } from '../../../../sim/stored/sharing.ts';
import { Button } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { FileInput } from '../../../kit/FileInput.tsx';
import { shownRuleset } from '../../../shownRuleset.ts';
import { importFailureLines, workshop } from '../../../text/workshop.ts';
import { Faults } from '../Faults.tsx';
import { WORKSHOP_ICONS } from '../icons.ts';
import { beginEntry } from '../store.ts';
import { readFile } from './readFile.ts';
import styles from './Sharing.module.css';

/** What is sound becomes a new entry. Nothing else touches the library. */
export function ImportDialog({ onClose }: { onClose: () => void }) {
  const [code, setCode] = useState('');
  const [causes, setCauses] = useState<string[]>([]);
  const picker = useRef<HTMLInputElement>(null);
  const take = (imported: Imported) =>
    imported.ok
      ? beginEntry(imported.shared)
      : setCauses([...importFailureLines(imported), workshop('import.nothingChanged')]);
  const takeFile = (file: File | undefined) => file && void readFile(file).then(take);
  return (
    <Dialog title={workshop('import.title')} className={styles.dialog} onClose={onClose}>
      <p className={styles.note}>{workshop('import.note')}</p>
      <textarea
        className={styles.code}
        aria-label={workshop('share.code')}
        placeholder={workshop('import.placeholder')}
        spellCheck={false}
        value={code}
        onChange={({ target }) => {
          setCode(target.value);
          setCauses([]);
        }}
        onDrop={(event) => {
          if (event.dataTransfer.files.length > 0) event.preventDefault();
          takeFile(event.dataTransfer.files[0]);
        }}
      />
      <Faults lines={causes} />
      <div className={styles.buttons}>
        <FileInput ref={picker} onPick={takeFile} />
        <Button icon={WORKSHOP_ICONS.file} onClick={() => picker.current?.click()}>
          {workshop('import.openFile')}
        </Button>
        <Button
          tone="gold"
          icon={WORKSHOP_ICONS.import}
          onClick={() => take(fromPasted(shownRuleset(), code))}
        >
          {workshop('import.fromCode')}
        </Button>
      </div>
    </Dialog>
  );
}
