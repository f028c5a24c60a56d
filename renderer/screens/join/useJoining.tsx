import { useState, type ReactNode, type SubmitEvent } from 'react';
import { closeDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { Field, TextInput } from '../../kit/Field.tsx';
import { refusalText } from '../../kit/notices.ts';
import type { Address } from '../../net/address.ts';
import { joinRoom } from '../../net/together.ts';
import { together } from '../../text/together.ts';
import styles from './Join.module.css';
import { playerName } from './playerName.ts';

export interface Attempt {
  where: Address | string;
  spectate: boolean;
}

interface Joining {
  join: (attempt: Attempt) => void;
  isBusy: boolean;
  /** To be shown in place of the choices, while a room asks for its passcode. */
  passcodeForm: ReactNode;
  /** Why the last attempt failed. It stays, since it says what to check. */
  trouble: ReactNode;
}

export function useJoining(): Joining {
  const [isBusy, setIsBusy] = useState(false);
  const [trouble, setTrouble] = useState<string | null>(null);
  const [guarded, setGuarded] = useState<Attempt | null>(null);

  async function join(attempt: Attempt, passcode?: string): Promise<void> {
    setIsBusy(true);
    setTrouble(null);
    const refusal = await joinRoom(attempt.where, {
      name: playerName(),
      spectate: attempt.spectate,
      passcode,
    });
    setIsBusy(false);
    if (!refusal) return closeDialog();
    const isAsked = refusal.code === 'needsPasscode';
    setGuarded(isAsked || ['wrongPasscode', 'tooManyGuesses'].includes(refusal.code) ? attempt : null);
    return setTrouble(isAsked ? null : refusalText(refusal));
  }

  function goBack(): void {
    setGuarded(null);
    setTrouble(null);
  }

  return {
    join: (attempt) => void join(attempt),
    isBusy,
    passcodeForm: guarded && (
      <PasscodeForm isBusy={isBusy} onEnter={(passcode) => void join(guarded, passcode)} onBack={goBack} />
    ),
    trouble: trouble && (
      <p role="alert" className={styles.trouble}>
        {trouble}
      </p>
    ),
  };
}

interface PasscodeFormProps {
  isBusy: boolean;
  onEnter: (passcode: string) => void;
  onBack: () => void;
}

function PasscodeForm({ isBusy, onEnter, onBack }: PasscodeFormProps) {
  const [passcode, setPasscode] = useState('');
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    onEnter(passcode);
  }
  return (
    <form className={styles.rows} onSubmit={onSubmit}>
      <Field label={together('invite.passcode')} note={refusalText({ code: 'needsPasscode' })}>
        <TextInput
          aria-label={together('invite.passcode')}
          autoFocus
          autoCapitalize="none"
          value={passcode}
          onChange={(event) => setPasscode(event.target.value)}
        />
      </Field>
      <div className={styles.buttons}>
        <Button onClick={onBack}>{together('join.back')}</Button>
        <Button type="submit" tone="gold" disabled={isBusy}>
          {together('join.join')}
        </Button>
      </div>
    </form>
  );
}
