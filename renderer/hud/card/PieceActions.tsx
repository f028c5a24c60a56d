import type { OwnView, Piece } from '../../../sim/api/expeditionView.ts';
import { ui } from '../../text/ui.ts';
import { sends } from '../act.ts';
import { Button } from '../../kit/Button.tsx';
import { Price } from '../marks.tsx';
import { TeamActions } from '../team/TeamActions.tsx';

export function PieceActions({ piece, own }: { piece: Piece; own: OwnView }) {
  const value = own.sellValues[piece.id];
  return (
    <>
      {piece.place.on !== 'bench' && (
        <Button size="small" shortcut="bench" onClick={sends({ type: 'bench', piece: piece.id })}>
          {ui('sheet.toBench')}
        </Button>
      )}
      {value !== undefined && (
        <Button size="small" shortcut="sell" onClick={sends({ type: 'sell', piece: piece.id })}>
          {ui('sheet.sell')}
          <Price credits={value} />
        </Button>
      )}
      <TeamActions piece={piece} />
    </>
  );
}
