import { useEffect } from 'react';
import type { StoredArmy, StoredDesign } from '../../../sim/stored/library.ts';
import { putArmy, putDesign, readLibrary, useLibrary } from '../../net/library.ts';
import { SignatureButton } from './signature/SignatureButton.tsx';
import { ArmyEditor } from './army/ArmyEditor.tsx';
import { FightButton } from './army/FightButton.tsx';
import { DesignEditor } from './design/DesignEditor.tsx';
import { EntryActions } from './EntryActions.tsx';
import { LibraryPage } from './library/LibraryPage.tsx';
import { openWorkshop, useWorkshop } from './store.ts';

export function Workshop() {
  const place = useWorkshop((state) => state.place);
  const { designs, armies } = useLibrary();
  useEffect(() => void readLibrary(), []);
  if (!place) return null;
  if ('tab' in place) return <LibraryPage tab={place.tab} />;
  if ('design' in place) {
    const entry = designs.find(({ id }) => id === place.design);
    return entry ? <DesignPage key={entry.id} entry={entry} /> : <LibraryPage tab="design" />;
  }
  const entry = armies.find(({ id }) => id === place.army);
  return entry ? <ArmyPage key={entry.id} entry={entry} /> : <LibraryPage tab="army" />;
}

function DesignPage({ entry }: { entry: StoredDesign }) {
  const { id, design } = entry;
  return (
    <DesignEditor
      design={design}
      onChange={(changed) => void putDesign(id, { ...entry, design: changed })}
      onBack={() => openWorkshop({ tab: 'design' })}
      actions={
        <>
          <SignatureButton id={id} />
          <EntryActions entry={{ kind: 'design', design }} onDelete={() => putDesign(id, null)} />
        </>
      }
    />
  );
}

function ArmyPage({ entry: { id, army } }: { entry: StoredArmy }) {
  return (
    <ArmyEditor
      army={army}
      onChange={(changed) => void putArmy(id, { army: changed })}
      onBack={() => openWorkshop({ tab: 'army' })}
      actions={
        <>
          <EntryActions entry={{ kind: 'army', army }} onDelete={() => putArmy(id, null)} />
          <FightButton army={id} />
        </>
      }
    />
  );
}
