import type { Tile } from '../../../sim/board/tile.ts';
import { usePad } from '../../input/pad.ts';
import { useInteraction } from '../../store/interaction.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import { topAt } from '../world/heights.ts';
import styles from './CursorMark.module.css';
import { useAnchor } from './useAnchor.ts';

/** A gamepad has no pointer to follow by eye, so its tile cursor is also drawn over whatever stands there. */
export function CursorMark({ board }: { board: ShownBoard }) {
  const isOnPad = usePad((pad) => pad.isInUse);
  const tile = useInteraction(({ hoveredTile, gesture }) =>
    gesture.kind === 'facing' || gesture.kind === 'facingReserve' ? null : hoveredTile,
  );
  return isOnPad && tile && <Corners tile={tile} height={topAt(board.layout.plateau, tile.x, tile.z)} />;
}

function Corners({ tile, height }: { tile: Tile; height: number }) {
  const ref = useAnchor(tile, height);
  return <div ref={ref} className={styles.mark} />;
}
