import type { Piece } from '../../../sim/api/expeditionView.ts';
import { GiveButton } from './GiveButton.tsx';
import { ReserveButton } from './ReserveButton.tsx';
import { WishButton } from './WishButton.tsx';

/** What the sheet of one of the player's pieces adds in a team. */
export function TeamActions({ piece }: { piece: Piece }) {
  if (piece.kind === 'summon') return null;
  return (
    <>
      <GiveButton id={piece.id} ware={piece} />
      <WishButton ware={piece} />
      <ReserveButton piece={piece} />
    </>
  );
}
