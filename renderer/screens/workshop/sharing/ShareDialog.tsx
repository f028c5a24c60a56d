import { useState } from 'react';
import { faultsOfFormation } from '../../../../sim/workshop/army.ts';
import { toCode, toFile, type Shared } from '../../../../sim/stored/sharing.ts';
import { faultsOfDesign } from '../../../../sim/workshop/design.ts';
import { download } from '../../../download.ts';
import { Button } from '../../../kit/Button.tsx';
import { copyText } from '../../../kit/clipboard.ts';
import { Dialog } from '../../../kit/Dialog.tsx';
import { shownRuleset } from '../../../shownRuleset.ts';
import { faultText, nameOfShared, workshop } from '../../../text/workshop.ts';
import { Faults } from '../Faults.tsx';
import { WORKSHOP_ICONS } from '../icons.ts';
import styles from './Sharing.module.css';

export function ShareDialog({ entry, onClose }: { entry: Shared; onClose: () => void }) {
  const faults =
    entry.kind === 'design'
      ? faultsOfDesign(shownRuleset(), entry.design).map((fault) => faultText(fault))
      : faultsOfFormation(shownRuleset(), entry.army).map((fault) => faultText(fault, entry.army));
  return (
    <Dialog
      title={workshop('share.title', { name: nameOfShared(entry) })}
      className={styles.dialog}
      onClose={onClose}
    >
      <p className={styles.note}>{workshop(faults.length > 0 ? 'share.unfinished' : 'share.note')}</p>
      {faults.length > 0 ? <Faults lines={faults} /> : <CodeAndFile entry={entry} />}
    </Dialog>
  );
}

function CodeAndFile({ entry }: { entry: Shared }) {
  const code = toCode(entry);
  const [copying, setCopying] = useState<'copy' | 'copied' | 'copyByHand'>('copy');
  return (
    <>
      <textarea
        className={styles.code}
        aria-label={workshop('share.code')}
        readOnly
        value={code}
        onFocus={({ target }) => target.select()}
      />
      {copying === 'copyByHand' && <p role="alert">{workshop('share.copyByHand')}</p>}
      <div className={styles.buttons}>
        <Button
          icon={WORKSHOP_ICONS.save}
          onClick={() => download(`${nameOfShared(entry)}.${entry.kind}.json`, toFile(entry))}
        >
          {workshop('share.saveFile')}
        </Button>
        <Button
          tone="gold"
          icon={copying === 'copied' ? WORKSHOP_ICONS.saved : WORKSHOP_ICONS.duplicate}
          onClick={() =>
            void copyText(code).then((isCopied) => setCopying(isCopied ? 'copied' : 'copyByHand'))
          }
        >
          {workshop(copying === 'copied' ? 'share.copied' : 'share.copy')}
        </Button>
      </div>
    </>
  );
}
