import { useState } from 'react';
import type { Drawing } from '../../../sim/drawing/drawing.ts';
import { fromDrawingCode, objectionToSharing, toDrawingCode } from '../../../sim/stored/drawingCodes.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { ownRuleset } from '../../shownRuleset.ts';
import { drawingFailureLines, editorText, nameOfDrawing } from '../../text/editor.ts';
import { workshop } from '../../text/workshop.ts';
import { Faults } from '../workshop/Faults.tsx';
import { WORKSHOP_ICONS } from '../workshop/icons.ts';
import { CodeToCopy } from '../workshop/sharing/CodeToCopy.tsx';
import styles from '../workshop/sharing/Sharing.module.css';
import { addDrawing } from './store.ts';

export function CodeDialog({ drawing, onClose }: { drawing: Drawing; onClose: () => void }) {
  const objection = objectionToSharing(ownRuleset(), drawing);
  const title = editorText('codes.title', { name: nameOfDrawing(drawing) });
  return (
    <Dialog title={title} className={styles.dialog} onClose={onClose}>
      <p className={styles.note}>{editorText(objection ? 'codes.unfinished' : 'codes.note')}</p>
      {objection ? (
        <Faults lines={drawingFailureLines(objection)} />
      ) : (
        <CodeToCopy code={toDrawingCode(drawing)} />
      )}
    </Dialog>
  );
}

/** What is sound becomes a new entry. Nothing else touches the list. */
export function ImportCodeDialog({ onClose }: { onClose: () => void }) {
  const [code, setCode] = useState('');
  const [causes, setCauses] = useState<string[]>([]);
  const take = () => {
    const read = fromDrawingCode(ownRuleset(), code);
    if ('why' in read) setCauses([...drawingFailureLines(read), workshop('import.nothingChanged')]);
    else if (addDrawing(read) !== null) onClose();
  };
  return (
    <Dialog title={editorText('codes.import')} className={styles.dialog} onClose={onClose}>
      <p className={styles.note}>{editorText('codes.importNote')}</p>
      <textarea
        className={styles.code}
        aria-label={workshop('share.code')}
        placeholder={editorText('codes.placeholder')}
        spellCheck={false}
        value={code}
        onChange={({ target }) => {
          setCode(target.value);
          setCauses([]);
        }}
      />
      <Faults lines={causes} />
      <div className={styles.buttons}>
        <Button tone="gold" icon={WORKSHOP_ICONS.import} onClick={take}>
          {workshop('import.fromCode')}
        </Button>
      </div>
    </Dialog>
  );
}
