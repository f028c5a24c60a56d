import { useState } from 'react';
import type { Piece, SeatView } from '../../../sim/api/expeditionView.ts';
import { useMatch } from '../../store/match.ts';
import { nameOf } from '../../text/describe/index.ts';
import { together } from '../../text/together.ts';
import { sends } from '../act.ts';
import { Button } from '../../kit/Button.tsx';
import { Dialog } from '../../kit/Dialog.tsx';
import { Avatar } from './Avatar.tsx';
import styles from './GiveButton.module.css';

/** On a piece's sheet, which closes by itself once the piece has gone. */
export function GiveButton({ piece }: { piece: Piece }) {
  const view = useMatch((state) => state.view);
  const [isChoosing, setIsChoosing] = useState(false);
  const teammates = view?.seats.filter(({ seat, closed }) => seat !== view.you && !closed) ?? [];
  if (teammates.length === 0 || piece.kind === 'summon') return null;
  return (
    <>
      <Button size="small" help={together('gift.note')} onClick={() => setIsChoosing(true)}>
        {together('gift.give')}
      </Button>
      {isChoosing && (
        <Dialog
          title={together('gift.title', { piece: nameOf(piece.kind, piece.of) })}
          className={styles.dialog}
          onClose={() => setIsChoosing(false)}
        >
          <p>{together('gift.note')}</p>
          {teammates.map((seat) => (
            <Receiver key={seat.seat} seat={seat} piece={piece} />
          ))}
        </Dialog>
      )}
    </>
  );
}

function Receiver({ seat, piece }: { seat: SeatView; piece: Piece }) {
  return (
    <Button
      className={styles.receiver}
      disabled={seat.gifted}
      onClick={sends({ type: 'give', piece: piece.id, seat: seat.seat })}
    >
      <Avatar {...seat} />
      <bdi>{seat.name}</bdi>
      {seat.gifted && <small>{together('gift.had')}</small>}
    </Button>
  );
}
