import { useEffect, useRef, useState } from 'react';
import type { ListedPack } from '../../../sim/packs/listed.ts';
import { download } from '../../download.ts';
import { Button } from '../../kit/Button.tsx';
import { ConfirmButton } from '../../kit/ConfirmButton.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { closeDialog } from '../../kit/dialogs.ts';
import { FileInput } from '../../kit/FileInput.tsx';
import { Icon } from '../../kit/Icon.tsx';
import { ICONS } from '../../kit/icons.ts';
import { refusalText } from '../../kit/notices.ts';
import { installPack, listPacks, removePack, usePackList, zipOfPack } from '../../net/packs.ts';
import { refusalOf } from '../../net/refused.ts';
import { useConnection } from '../../store/connection.ts';
import { openEditor } from '../../store/editor.ts';
import { packText } from '../../text/packs.ts';
import { trialText } from '../../text/trial.ts';
import { ui } from '../../text/ui.ts';
import frame from '../record/RecordDialog.module.css';
import { ListStatus } from './ListStatus.tsx';
import { nameOfPack, PackPage } from './PackPage.tsx';
import styles from './Packs.module.css';
import { useDroppedFiles } from './useDroppedFiles.ts';

interface Message {
  text: string;
  isProblem?: boolean;
}

const keyOf = ({ source, file }: Pick<ListedPack, 'source' | 'file'>) => `${source} ${file}`;

function drawMaps(): void {
  closeDialog();
  openEditor();
}

export function PacksDialog() {
  const list = usePackList((state) => state.list);
  const isOwner = useConnection((connection) => connection.isOwner);
  const [chosen, setChosen] = useState<string>();
  const [message, setMessage] = useState<Message | null>(null);
  const picker = useRef<HTMLInputElement>(null);
  const packs = list?.packs ?? [];
  const shown = packs.find((pack) => keyOf(pack) === chosen) ?? packs[0];
  const isDragging = useDroppedFiles((files) => void install(files));
  useEffect(() => {
    // A maker comes back from a text editor or a file manager.
    const refresh = () => void listPacks();
    refresh();
    window.addEventListener('focus', refresh);
    return () => window.removeEventListener('focus', refresh);
  }, []);

  /** It stops at the first that is refused, so that its reason stays on screen. */
  async function install(files: File[]): Promise<void> {
    for (const zip of files) {
      setMessage({ text: packText('installing', { file: zip.name }) });
      const answer = isOwner ? await installPack(zip) : { code: 'ownerOnly' };
      if (typeof answer !== 'string') {
        const text = packText('notInstalled', { file: zip.name, why: refusalText(answer) });
        return setMessage({ text, isProblem: true });
      }
      setChosen(keyOf({ source: 'installed', file: answer }));
      setMessage({ text: packText('installed', { file: zip.name }) });
    }
  }

  async function remove(pack: ListedPack): Promise<void> {
    const refusal = await removePack(pack.file);
    const text = refusal ? refusalText(refusal) : packText('removedPack', { name: nameOfPack(pack) });
    setMessage({ text, isProblem: refusal !== null });
  }

  function saveZip({ file, manifest }: ListedPack): void {
    zipOfPack(file).then(
      (zip) => download(`${manifest?.id}.zip`, zip),
      (error: unknown) => setMessage({ text: refusalText(refusalOf(error, 'readFailed')), isProblem: true }),
    );
  }

  const usual = list?.folder ? packText('drop', { folder: list.folder }) : packText('guest');
  return (
    <Dialog title={ui('packs.title')} className={frame.dialog} onClose={closeDialog}>
      <div className={`${frame.layout} ${styles.layout}`} data-dragging={isDragging || undefined}>
        <nav className={`${frame.tabs} ${styles.tabs}`}>
          {packs.map((pack) => (
            <button
              key={keyOf(pack)}
              type="button"
              aria-current={pack === shown}
              onClick={() => setChosen(keyOf(pack))}
            >
              <bdi>{nameOfPack(pack)}</bdi>
              {pack.problems.length > 0 && (
                <Icon of={ICONS.warning} aria-hidden={false} aria-label={packText('broken')} />
              )}
            </button>
          ))}
        </nav>
        <section
          key={shown && keyOf(shown)}
          className={frame.page}
          aria-label={shown && nameOfPack(shown)}
          tabIndex={0}
        >
          <ListStatus />
          {shown && (
            <PackPage pack={shown} all={packs}>
              {isOwner && shown.problems.length === 0 && (
                <Button onClick={() => saveZip(shown)}>{packText('saveZip')}</Button>
              )}
              {isOwner && shown.source === 'installed' && (
                <ConfirmButton onConfirm={() => remove(shown)}>{packText('remove')}</ConfirmButton>
              )}
            </PackPage>
          )}
        </section>
        <div className={`${frame.bar} ${styles.bar}`}>
          <p role={message?.isProblem ? 'alert' : 'status'}>{message?.text ?? (list && usual)}</p>
          <FileInput
            ref={picker}
            accept=".zip,application/zip"
            multiple
            onPick={(...files) => void install(files)}
          />
          <Button icon={ICONS.terrain} onClick={drawMaps}>
            {trialText('editor')}
          </Button>
          {isOwner && (
            <Button tone="gold" icon={ICONS.pack} onClick={() => picker.current?.click()}>
              {packText('install')}
            </Button>
          )}
        </div>
      </div>
    </Dialog>
  );
}
