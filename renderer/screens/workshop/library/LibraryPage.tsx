import { useState } from 'react';
import type { NetRefusal } from '../../../../sim/validation/netRefusal.ts';
import { Button } from '../../../kit/Button.tsx';
import { Segmented } from '../../../kit/Segmented.tsx';
import { refusalText } from '../../../kit/notices.ts';
import { useLibrary } from '../../../net/library.ts';
import { workshop } from '../../../text/workshop.ts';
import { Faults } from '../Faults.tsx';
import { WORKSHOP_ICONS } from '../icons.ts';
import { WorkshopLayout } from '../WorkshopLayout.tsx';
import { ImportDialog } from '../sharing/ImportDialog.tsx';
import { closeWorkshop, openWorkshop, type EntryKind } from '../store.ts';
import { ArmyTab } from './ArmyTab.tsx';
import { DesignTab } from './DesignTab.tsx';
import styles from './Library.module.css';

const TABS: EntryKind[] = ['design', 'army'];

export function LibraryPage({ tab }: { tab: EntryKind }) {
  const readFailure = useLibrary((library) => library.readFailure);
  const [isImporting, setImporting] = useState(false);
  return (
    <WorkshopLayout
      className={styles.library}
      onBack={closeWorkshop}
      heading={
        <>
          <h1>{workshop('title')}</h1>
          <div className={styles.tabs}>
            <Segmented
              label={workshop('title')}
              options={TABS}
              value={tab}
              nameOf={(option) => workshop(`library.${option}.tab`)}
              onChange={(option) => openWorkshop({ tab: option })}
            />
          </div>
        </>
      }
      actions={
        <Button icon={WORKSHOP_ICONS.import} onClick={() => setImporting(true)}>
          {workshop('import.title')}
        </Button>
      }
    >
      {readFailure && <Faults lines={[readFailureText(readFailure)]} />}
      <div className={styles.lists}>{tab === 'design' ? <DesignTab /> : <ArmyTab />}</div>
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </WorkshopLayout>
  );
}

function readFailureText(failure: NetRefusal): string {
  if (failure.code === 'offline') return workshop('library.unreachable');
  return workshop('library.unreadable', { cause: refusalText(failure) });
}
