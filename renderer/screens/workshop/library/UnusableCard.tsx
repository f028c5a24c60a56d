import { useState } from 'react';
import { ConfirmButton } from '../../../kit/ConfirmButton.tsx';
import { Dialog } from '../../../kit/Dialog.tsx';
import { Icon } from '../../../kit/Icon.tsx';
import { ICONS } from '../../../kit/icons.ts';
import { Tag } from '../../../kit/Tag.tsx';
import { missingParts, putArmy, putDesign, type StoredEntry } from '../../../net/library.ts';
import { faultText, workshop } from '../../../text/workshop.ts';
import { Faults } from '../Faults.tsx';
import { PictureCard } from '../PictureCard.tsx';
import styles from './Library.module.css';
import { nameOfEntry } from './nameOfEntry.ts';

/** An entry that names a part that this game lacks. It has no picture, cost or editor. */
export function UnusableCard({ entry }: { entry: StoredEntry }) {
  const [isOpen, setOpen] = useState(false);
  const name = nameOfEntry(entry);
  const reasons = missingParts(entry).map((fault) => faultText(fault));
  const put = 'design' in entry ? putDesign : putArmy;
  return (
    <>
      <PictureCard
        name={name}
        accent="var(--red)"
        picture={<Icon of={ICONS.warning} />}
        badge={<Tag tone="red">{workshop('library.unusable')}</Tag>}
        onClick={() => setOpen(true)}
      >
        <span className={styles.flavour}>{reasons[0]}</span>
      </PictureCard>
      {isOpen && (
        <Dialog title={name} className={styles.unusable} onClose={() => setOpen(false)}>
          <Faults lines={reasons} />
          <p>{workshop('library.unusableNote')}</p>
          <ConfirmButton onConfirm={() => put(entry.id, null)}>{workshop('entry.delete')}</ConfirmButton>
        </Dialog>
      )}
    </>
  );
}
