import { fromPasted, type Imported } from '../../../../sim/stored/sharing.ts';
import { shownRuleset } from '../../../shownRuleset.ts';
import { importFailureLines, workshop } from '../../../text/workshop.ts';
import { beginEntry } from '../store.ts';
import { PasteDialog, type Causes } from './PasteDialog.tsx';
import { readFile } from './readFile.ts';

/** What is sound becomes a new entry. Nothing else touches the library. */
function take(imported: Imported): Causes {
  if (!imported.ok) return importFailureLines(imported);
  beginEntry(imported.shared);
  return null;
}

export function ImportDialog({ onClose }: { onClose: () => void }) {
  return (
    <PasteDialog
      title={workshop('import.title')}
      note={workshop('import.note')}
      placeholder={workshop('import.placeholder')}
      takeCode={(code) => take(fromPasted(shownRuleset(), code))}
      takeFile={(file) => readFile(file).then(take)}
      onClose={onClose}
    />
  );
}
