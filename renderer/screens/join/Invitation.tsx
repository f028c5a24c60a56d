import type { SubmitEvent } from 'react';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { spendInvitation } from '../../net/invitation.ts';
import { useConnection } from '../../store/connection.ts';
import { useRoom } from '../../store/room.ts';
import { together } from '../../text/together.ts';
import styles from './Join.module.css';
import { NameField } from './NameField.tsx';
import { useJoining } from './useJoining.tsx';

/** What a page shows first if it was opened by a room's link, unless it already has a place there. */
export function Invitation() {
  const code = useRoom(({ invitation }) => invitation);
  const hasLanded = useConnection(({ status }) => status !== 'connecting');
  return code && hasLanded && <Prompt key={code} code={code} />;
}

function Prompt({ code }: { code: string }) {
  const { join, isBusy, passcodeForm, trouble } = useJoining();
  const where = { origin: null, code };
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    join({ where, spectate: false });
  }

  return (
    <Dialog
      title={together('join.invited', { code })}
      className={styles.invitation}
      onClose={spendInvitation}
    >
      {passcodeForm ?? (
        <form className={styles.rows} onSubmit={onSubmit}>
          <NameField />
          <p className={styles.note}>{together('join.invitedNote')}</p>
          <div className={styles.buttons}>
            <Button disabled={isBusy} onClick={() => join({ where, spectate: true })}>
              {together('join.watch')}
            </Button>
            <Button type="submit" tone="gold" size="large" disabled={isBusy}>
              {together('join.join')}
            </Button>
          </div>
        </form>
      )}
      {trouble}
    </Dialog>
  );
}
