import type { Drawing } from '../../../sim/drawing/drawing.ts';
import { fromDrawingCode, objectionToSharing, toDrawingCode } from '../../../sim/stored/drawingCodes.ts';
import { Dialog } from '../../kit/Dialog.tsx';
import { ownRuleset } from '../../shownRuleset.ts';
import { drawingFailureLines, editorText, nameOfDrawing } from '../../text/editor.ts';
import { Faults } from '../workshop/Faults.tsx';
import { CodeToCopy } from '../workshop/sharing/CodeToCopy.tsx';
import { PasteDialog } from '../workshop/sharing/PasteDialog.tsx';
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
  const take = (code: string) => {
    const read = fromDrawingCode(ownRuleset(), code);
    if ('why' in read) return drawingFailureLines(read);
    if (addDrawing(read) !== null) onClose();
    return null;
  };
  return (
    <PasteDialog
      title={editorText('codes.import')}
      note={editorText('codes.importNote')}
      placeholder={editorText('codes.placeholder')}
      takeCode={take}
      onClose={onClose}
    />
  );
}
