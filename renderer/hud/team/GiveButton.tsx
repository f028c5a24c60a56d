import { useState } from 'react';
import type { SeatView } from '../../../sim/api/expeditionView.ts';
import type { Ware } from '../../../sim/api/ware.ts';
import { useMatch } from '../../store/match.ts';
import { nameOf } from '../../text/describe/index.ts';
import { together } from '../../text/together.ts';
import { sends } from '../act.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Avatar } from './Avatar.tsx';
import styles from './GiveButton.module.css';
import { teammatesOf } from '../../store/teamwork.ts';
import { SendButton, useWishers } from './Wanted.tsx';

/** On the sheet of a piece or a loose part, which closes by itself once that has gone. */
export function GiveButton({ id, ware }: { id: number; ware: Ware }) {
  const view = useMatch((state) => state.view);
  const [isChoosing, setIsChoosing] = useState(false);
  const teammates = view ? teammatesOf(view) : [];
  const [wisher] = useWishers(ware);
  if (teammates.length === 0) return null;
  return (
    <>
      <Button size="small" help={together('gift.note')} onClick={() => setIsChoosing(true)}>
        {together('gift.give')}
      </Button>
      {wisher && <SendButton id={id} to={wisher} />}
      {isChoosing && (
        <Dialog
          title={together('gift.title', { piece: nameOf(ware.kind, ware.of) })}
          className={styles.dialog}
          onClose={() => setIsChoosing(false)}
        >
          <p>{together('gift.note')}</p>
          {teammates.map((seat) => (
            <Receiver key={seat.seat} seat={seat} id={id} />
          ))}
        </Dialog>
      )}
    </>
  );
}

function Receiver({ seat, id }: { seat: SeatView; id: number }) {
  return (
    <Button
      className={styles.receiver}
      disabled={seat.gifted}
      onClick={sends({ type: 'give', piece: id, seat: seat.seat })}
    >
      <Avatar {...seat} />
      <bdi>{seat.name}</bdi>
      {seat.gifted && <small>{together('gift.had')}</small>}
    </Button>
  );
}
