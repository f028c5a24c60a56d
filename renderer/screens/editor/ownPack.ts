/** Keeps the player's own pack to what is finished among their drawings. A guest's page has no pack to keep. */
import { packFilesOf } from '../../../sim/drawing/pack.ts';
import { refusalText, showHint } from '../../kit/notices.ts';
import { saveOwnPack } from '../../net/packs.ts';
import { whenHostIsBack } from '../../net/storedDocument.ts';
import { ownRuleset } from '../../shownRuleset.ts';
import { useConnection } from '../../store/connection.ts';
import { useEditor } from '../../store/editor.ts';
import { editorText } from '../../text/editor.ts';
import { trialText } from '../../text/trial.ts';
import { useDrawings } from './store.ts';

/** The host checks the whole pack at each write, so one waits for a pause in the drawing. */
const PAUSE_MS = 2000;

/** The files that were last sent, as JSON. */
let written = '';
let timer: ReturnType<typeof setTimeout> | undefined;

/** A page that has had no drawing leaves the pack alone. */
async function write(): Promise<void> {
  clearTimeout(timer);
  const { isRead, entries, deleted } = useDrawings.getState();
  if (!isRead || !useConnection.getState().isOwner || entries.length + deleted.length === 0) return;
  const files = packFilesOf(
    ownRuleset(),
    entries.map(({ drawing }) => drawing),
    {
      map: { name: editorText('unnamed.map'), flavour: trialText('drawn.any') },
      trial: { name: trialText('drawn.name'), task: trialText('drawn.task'), hint: trialText('drawn.hint') },
    },
  );
  const json = JSON.stringify(files);
  if (json === written) return;
  written = json;
  const refusal = await saveOwnPack(files);
  if (!refusal) return;
  written = '';
  if (refusal.code !== 'offline') showHint(editorText('packNotSaved', { cause: refusalText(refusal) }));
}

export function keepOwnPack(): void {
  useDrawings.subscribe(({ entries }, before) => {
    if (entries === before.entries) return;
    clearTimeout(timer);
    timer = setTimeout(() => void write(), PAUSE_MS);
  });
  useEditor.subscribe(() => void write());
  whenHostIsBack(() => void write());
}
