import { useState } from 'react';
import type { NetRefusal } from '../../../../sim/validation/netRefusal.ts';
import { Button } from '../../../kit/Button.tsx';
import { Segmented } from '../../../kit/Segmented.tsx';
import { refusalText } from '../../../kit/notices.ts';
import { useLibrary } from '../../../net/library.ts';
import { workshop } from '../../../text/workshop.ts';
import { Faults } from '../Faults.tsx';
import { WORKSHOP_ICONS } from '../icons.ts';
import { Page } from '../Page.tsx';
import { ImportDialog } from '../sharing/ImportDialog.tsx';
import { closeWorkshop, openWorkshop, type ShelfKind } from '../store.ts';
import { ArmyShelf } from './ArmyShelf.tsx';
import { DesignShelf } from './DesignShelf.tsx';
import styles from './Library.module.css';

const SHELVES: ShelfKind[] = ['design', 'army'];

export function LibraryPage({ shelf }: { shelf: ShelfKind }) {
  const readFailure = useLibrary((library) => library.readFailure);
  const [isImporting, setImporting] = useState(false);
  return (
    <Page
      className={styles.library}
      onBack={closeWorkshop}
      heading={
        <>
          <h1>{workshop('title')}</h1>
          <div className={styles.tabs}>
            <Segmented
              label={workshop('title')}
              options={SHELVES}
              value={shelf}
              nameOf={(option) => workshop(`library.${option}.tab`)}
              onChange={(option) => openWorkshop({ shelf: option })}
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
      <div className={styles.shelves}>{shelf === 'design' ? <DesignShelf /> : <ArmyShelf />}</div>
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </Page>
  );
}

function readFailureText(failure: NetRefusal): string {
  if (failure.code === 'offline') return workshop('library.unreachable');
  return workshop('library.unreadable', { cause: refusalText(failure) });
}
