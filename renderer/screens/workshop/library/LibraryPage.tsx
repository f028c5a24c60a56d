import { useState } from 'react';
import { Button } from '../../../hud/kit/Button.tsx';
import { Segmented } from '../../../hud/kit/Segmented.tsx';
import { useLibrary } from '../../../store/library.ts';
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
  const { status, foreign } = useLibrary();
  const [isImporting, setImporting] = useState(false);
  const troubles = [
    ...(status === 'unreachable' ? [workshop('library.unreachable')] : []),
    ...(foreign > 0 ? [workshop('library.foreign', { count: foreign })] : []),
  ];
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
      <Faults lines={troubles} />
      <div className={styles.shelves}>{shelf === 'design' ? <DesignShelf /> : <ArmyShelf />}</div>
      {isImporting && <ImportDialog onClose={() => setImporting(false)} />}
    </Page>
  );
}
