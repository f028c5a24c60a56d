import { useState, type SyntheticEvent } from 'react';
import type { PieceOf } from '../../../sim/api/expeditionView.ts';
import { LIMITS } from '../../../sim/validation/limits.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { TextInput } from '../../kit/Field.tsx';
import { refusalText } from '../../kit/notices.ts';
import { nameOf } from '../../text/describe/index.ts';
import { refitText } from '../../text/refit.ts';
import { act } from '../act.ts';
import styles from './Refits.module.css';

/** The name is typed in a dialog: a card gives way to whatever the mouse passes over, and the keys would be hotkeys again. */
export function NameButton({ unit }: { unit: PieceOf<'unit'> }) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <>
      <Button size="small" onClick={() => setIsOpen(true)}>
        {refitText('naming.button')}
      </Button>
      {isOpen && <NameDialog unit={unit} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function NameDialog({ unit, onClose }: { unit: PieceOf<'unit'>; onClose: () => void }) {
  const [name, setName] = useState(unit.name ?? '');
  const limit = LIMITS.nameLength;
  const isTooLong = Array.from(name.trim()).length > limit;
  async function save(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (await act({ type: 'rename', unit: unit.id, name }, event.currentTarget)) onClose();
  }
  return (
    <Dialog title={refitText('naming.title')} className={styles.dialog} onClose={onClose}>
      <form className={styles.form} onSubmit={(event) => void save(event)}>
        <TextInput
          autoFocus
          aria-label={refitText('naming.title')}
          placeholder={nameOf('unit', unit.of)}
          enterKeyHint="done"
          value={name}
          onChange={(event) => setName(event.target.value)}
        />
        <Button type="submit" tone="gold" disabled={isTooLong}>
          {refitText('naming.save')}
        </Button>
        {isTooLong ? (
          <p role="alert">{refusalText({ code: 'nameTooLong', values: { limit } })}</p>
        ) : (
          <p>{refitText('naming.note')}</p>
        )}
      </form>
    </Dialog>
  );
}
