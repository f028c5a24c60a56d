import { addAfterEffect } from '@react-three/fiber';
import { useEffect, useState } from 'react';
import type { Tile } from '../../../sim/board/tile.ts';
import type { ChatLine } from '../../../sim/protocol/room.ts';
import { watchSeat } from '../../net/client.ts';
import { isOnScreen, reveal } from '../../scene/camera/reveal.ts';
import { useShownBoard } from '../../sources/shownBoardStore.ts';
import { frameStore } from '../../store/frames.ts';
import { together } from '../../text/together.ts';
import { Button } from '../../kit/Button.tsx';
import { useSampledFrame } from '../useSampledFrame.ts';
import { isOnOtherBoard, placeOf, type BoardTarget } from './pings.ts';
import { showLine } from './chatStore.ts';

/** The button that leads to a ping, for as long as the ping cannot be seen. */
export function ShowPing({ line, target }: { line: ChatLine; target: BoardTarget }) {
  const board = useShownBoard((state) => state.board);
  const frame = useSampledFrame();
  const isOffScreen = useIsOffScreen(board && placeOf(board, frame, target));
  const isElsewhere = board !== null && isOnOtherBoard(board, target);
  if (!isOffScreen && !isElsewhere) return null;

  function show(): void {
    if (isElsewhere) watchSeat(target.seat);
    const shown = useShownBoard.getState().board;
    const place = shown && placeOf(shown, frameStore.getState().latest?.frame ?? null, target);
    if (place) reveal(shown, place);
    showLine(line);
  }
  return (
    <Button size="small" onClick={show}>
      {together('chat.show')}
    </Button>
  );
}

function useIsOffScreen(tile: Tile | null): boolean {
  const [isOffScreen, setIsOffScreen] = useState(false);
  const { x, z } = tile ?? {};
  useEffect(() => {
    const look = () => setIsOffScreen(x !== undefined && z !== undefined && !isOnScreen({ x, z }));
    look();
    return addAfterEffect(look);
  }, [x, z]);
  return isOffScreen;
}
