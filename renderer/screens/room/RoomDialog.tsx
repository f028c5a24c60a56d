import { Dialog } from '../../kit/Dialog.tsx';
import { closeDialog } from '../../kit/dialogs.ts';
import { useRoom } from '../../store/room.ts';
import { together } from '../../text/together.ts';
import { Invite } from './Invite.tsx';
import styles from './Room.module.css';
import { Seats } from './Seats.tsx';

/** The seats and the invitation, while the room's run is on. */
export function RoomDialog() {
  const room = useRoom((state) => state.room);
  return (
    room && (
      <Dialog title={together('menu.room')} className={styles.dialog} onClose={closeDialog}>
        <div className={styles.room}>
          <Seats room={room} />
          <Invite room={room} />
        </div>
      </Dialog>
    )
  );
}
