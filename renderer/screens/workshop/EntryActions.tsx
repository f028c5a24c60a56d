import { useState } from 'react';
import { LIMITS } from '../../../sim/validation/limits.ts';
import type { Shared } from '../../../sim/stored/sharing.ts';

import { ConfirmButton } from '../../kit/ConfirmButton.tsx';
import { nameOfShared, workshop } from '../../text/workshop.ts';
import { WORKSHOP_ICONS } from './icons.ts';
import { BarButton } from './WorkshopLayout.tsx';
import { ShareDialog } from './sharing/ShareDialog.tsx';
import { beginEntry, openWorkshop } from './store.ts';

interface EntryActionsProps {
  entry: Shared;
  onDelete: () => Promise<void>;
}

/** What can be done with a whole entry of the library. */
export function EntryActions({ entry, onDelete }: EntryActionsProps) {
  const [isSharing, setSharing] = useState(false);
  const remove = () => {
    openWorkshop({ tab: entry.kind });
    return onDelete();
  };
  return (
    <>
      <BarButton
        icon={WORKSHOP_ICONS.duplicate}
        label={workshop('entry.duplicate')}
        onClick={() => beginEntry(copyOf(entry))}
      />
      <BarButton
        icon={WORKSHOP_ICONS.share}
        label={workshop('share.button')}
        onClick={() => setSharing(true)}
      />
      <ConfirmButton onConfirm={remove}>{workshop('entry.delete')}</ConfirmButton>
      {isSharing && <ShareDialog entry={entry} onClose={() => setSharing(false)} />}
    </>
  );
}

function copyOf(entry: Shared): Shared {
  const room = LIMITS.nameLength - workshop('entry.copyName', { name: '' }).length;
  const name = workshop('entry.copyName', { name: Array.from(nameOfShared(entry)).slice(0, room).join('') });
  return entry.kind === 'design'
    ? { ...entry, design: { ...entry.design, name } }
    : { ...entry, army: { ...entry.army, name } };
}
