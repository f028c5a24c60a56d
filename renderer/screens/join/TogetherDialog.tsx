import { useEffect, useState, type MouseEvent, type SubmitEvent } from 'react';
import { showIfRefused } from '../../hud/act.ts';
import { closeDialog } from '../../kit/dialogs.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { TextInput } from '../../kit/Field.tsx';
import { ICONS } from '../../kit/icons.ts';
import { browseRooms, hostRoom } from '../../net/together.ts';
import { useConnection } from '../../store/connection.ts';
import { together } from '../../text/together.ts';
import styles from './Join.module.css';
import { NameField } from './NameField.tsx';
import { playerName } from './playerName.ts';
import { RoomList } from './RoomList.tsx';
import { useJoining } from './useJoining.tsx';

async function host({ currentTarget }: MouseEvent): Promise<void> {
  if (await showIfRefused(hostRoom(playerName()), currentTarget)) closeDialog();
}

/** Every way into a room: hosting one, the list, and a typed address. */
export function TogetherDialog() {
  const mayOpenRooms = useConnection((connection) => connection.mayOpenRooms);
  const { join, isBusy, passcodeForm, trouble } = useJoining();
  const [typed, setTyped] = useState('');
  useEffect(browseRooms, []);

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    join({ where: typed, spectate: false });
  }

  const cannotJoin = isBusy || typed.trim() === '';
  return (
    <Dialog title={together('title')} className={styles.dialog} onClose={closeDialog}>
      {passcodeForm ?? (
        <div className={styles.rows}>
          <NameField />
          {mayOpenRooms && (
            <div className={styles.host}>
              <Button tone="gold" size="large" icon={ICONS.beacon} onClick={(event) => void host(event)}>
                {together('join.host')}
              </Button>
              <p>{together('join.hostNote')}</p>
            </div>
          )}
          <RoomList isBusy={isBusy} onJoin={join} />
          <form className={styles.buttons} onSubmit={onSubmit}>
            <TextInput
              aria-label={together('join.address')}
              placeholder={together('join.addressHint')}
              autoCapitalize="none"
              enterKeyHint="go"
              value={typed}
              onChange={(event) => setTyped(event.target.value)}
            />
            <Button disabled={cannotJoin} onClick={() => join({ where: typed, spectate: true })}>
              {together('join.watch')}
            </Button>
            <Button type="submit" tone="gold" disabled={cannotJoin}>
              {together('join.join')}
            </Button>
          </form>
        </div>
      )}
      {trouble}
    </Dialog>
  );
}
