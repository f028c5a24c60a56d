import { useEffect, useState } from 'react';
import { flushSync } from 'react-dom';
import type { AnyAction } from '../input/actions.ts';
import { useAction } from '../input/useAction.ts';
import { Button } from '../kit/Button.tsx';
import { Dialog } from '../kit/Dialog.tsx';
import { PadCap } from '../kit/KeyCap.tsx';
import { padText } from '../text/pad.ts';
import { edit, labelOf, setText, submit, type TextField } from './fields.ts';
import styles from './Pad.module.css';
import { useSampled } from './useSampled.ts';

const LETTERS = "1234567890qwertyuiopasdfghjkl'zxcvbnm,.-";
const SIGNS = '1234567890!?@#$%&*()_=+/\\:;"[]<>{}|~^`.-';
const SAMPLE_MS = 100;

/** Types into the field itself, so that its own limits and filters apply with each letter. */
export function ScreenKeyboard({ field }: { field: TextField }) {
  const pages = [LETTERS, LETTERS.toUpperCase(), SIGNS, padText('keyboard.ownLetters')];
  const [page, setPage] = useState(0);
  const [readField] = useState(() => () => (field.isConnected ? field.value : null));
  const text = useSampled(readField, SAMPLE_MS);
  const isGone = text === null;
  useEffect(() => {
    if (isGone) edit(null);
  }, [isGone]);

  function type(letter: string): void {
    const typed = field.value + letter;
    if (field.maxLength < 0 || typed.length <= field.maxLength) setText(field, typed);
  }
  function finish(): void {
    // The field can take the focus only once this dialog has let go of it.
    flushSync(() => edit(null));
    submit(field);
  }
  const turnPage = (by: number) => setPage((page + pages.length + by) % pages.length);
  useAction('previousPanel', () => turnPage(-1), { layer: 'overlay' });

  return (
    <Dialog title={labelOf(field)} className={styles.keyboard} onClose={() => edit(null)}>
      <output className={styles.typed}>
        <bdi>{field.type === 'password' ? '•'.repeat(text?.length ?? 0) : text}</bdi>
      </output>
      <div className={styles.keys}>
        {Array.from(pages[page] ?? '').map((letter, index) => (
          <Button key={index} onClick={() => type(letter)}>
            {letter}
          </Button>
        ))}
      </div>
      <div className={styles.commands}>
        <Command action="nextPanel" label={padText('keyboard.page')} onPress={() => turnPage(1)} />
        <Command action="typeSpace" label={padText('keyboard.space')} onPress={() => type(' ')} />
        <Command
          action="erase"
          label={padText('keyboard.erase')}
          onPress={() => setText(field, Array.from(field.value).slice(0, -1).join(''))}
        />
        <Button onClick={() => setText(field, '')}>{padText('keyboard.clear')}</Button>
        <Command action="menu" label={padText('keyboard.done')} onPress={finish} />
      </div>
    </Dialog>
  );
}

function Command({ action, label, onPress }: { action: AnyAction; label: string; onPress: () => void }) {
  useAction(action, onPress, { layer: 'overlay' });
  return (
    <Button tone={action === 'menu' ? 'gold' : 'plain'} onClick={onPress}>
      {label}
      <PadCap action={action} />
    </Button>
  );
}
