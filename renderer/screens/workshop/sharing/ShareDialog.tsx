import { faultsOfFormation } from '../../../../sim/workshop/army.ts';
import { toCode, toFile, type Shared } from '../../../../sim/stored/sharing.ts';
import { faultsOfDesign } from '../../../../sim/workshop/design.ts';
import { download } from '../../../download.ts';
import { Button } from '../../../kit/Button.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { shownRuleset } from '../../../shownRuleset.ts';
import { faultText, nameOfShared, workshop } from '../../../text/workshop.ts';
import { Faults } from '../Faults.tsx';
import { WORKSHOP_ICONS } from '../icons.ts';
import { CodeToCopy } from './CodeToCopy.tsx';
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
  return (
    <CodeToCopy code={toCode(entry)}>
      <Button
        icon={WORKSHOP_ICONS.save}
        onClick={() => download(`${nameOfShared(entry)}.${entry.kind}.json`, toFile(entry))}
      >
        {workshop('share.saveFile')}
      </Button>
    </CodeToCopy>
  );
}
