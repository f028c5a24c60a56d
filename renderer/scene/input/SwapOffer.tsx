import type { Tile } from '../../../sim/board/tile.ts';
import { Button } from '../../kit/Button.tsx';
import { ICONS } from '../../kit/icons.ts';
import { nameOfPiece } from '../../text/describe/index.ts';
import { t } from '../../text/i18n.ts';
import { project } from '../camera/projection.ts';
import styles from '../Scene.module.css';
import { placedPieceOf, type ShownBoard } from '../board/shownBoard.ts';
import type { BoardSource } from '../board/source.ts';
import { putDown } from './actions.ts';
import { useAnchor } from './useAnchor.ts';

const OVER_HEADS = 1.3;

interface SwapOfferProps {
  source: BoardSource;
  board: ShownBoard;
  swap: { piece: number; tile: Tile };
}

/** A click on a second piece only looks at it. This button over it does what dropping the first there would have done. */
export function SwapOffer({ source, board, swap }: SwapOfferProps) {
  const { tile } = swap;
  const ref = useAnchor(tile, OVER_HEADS);
  const piece = placedPieceOf(board, swap.piece)?.piece;
  if (!piece) return null;
  return (
    <div ref={ref} className={styles.offer}>
      <Button
        size="small"
        icon={ICONS.move}
        help={t('scene:swapKey')}
        onClick={() => putDown(source, board, piece, tile, project(tile.x, OVER_HEADS, tile.z), false)}
      >
        {t('scene:swap', { name: nameOfPiece(piece) })}
      </Button>
    </div>
  );
}
