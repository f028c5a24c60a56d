import { useLayoutEffect, useRef, type Ref } from 'react';
import type { Tile } from '../../../sim/board/tile.ts';
import type { ChatLine } from '../../../sim/protocol/room.ts';
import { useAnchor } from '../../scene/input/useAnchor.ts';
import { useShownBoard } from '../../sources/shownBoardStore.ts';
import { Icon } from '../../kit/Icon.tsx';
import { useSampledFrame } from '../useSampledFrame.ts';
import { TEAM_ICONS } from './icons.ts';
import { seatColour } from './members.ts';
import styles from './PingMarks.module.css';
import { elementOfCard, placeOf, type BoardTarget, type CardTarget } from './pings.ts';
import { useChat } from './chatStore.ts';

/** A pin on whatever was pinged lately, wherever that is on this screen. */
export function PingMarks() {
  const recent = useChat((state) => state.recent);
  return recent.map((line) => {
    if (line.kind !== 'ping') return null;
    const { target } = line;
    return target.kind === 'card' ? (
      <OnCard key={line.id} line={line} target={target} />
    ) : (
      <OnBoard key={line.id} line={line} target={target} />
    );
  });
}

function OnBoard({ line, target }: { line: ChatLine; target: BoardTarget }) {
  const board = useShownBoard((state) => state.board);
  const frame = useSampledFrame();
  const place = board && placeOf(board, frame, target);
  return place && <OnTile line={line} tile={place} />;
}

function OnTile({ line, tile }: { line: ChatLine; tile: Tile }) {
  return <Pin ref={useAnchor(tile, 0)} line={line} on="board" />;
}

function OnCard({ line, target }: { line: ChatLine; target: CardTarget }) {
  const ref = useRef<HTMLDivElement>(null);
  // A card that is rerolled or taken while it is pinned must lose the pin.
  const board = useShownBoard((state) => state.board);
  useLayoutEffect(() => {
    const box = elementOfCard(target)?.getBoundingClientRect();
    if (!ref.current) return;
    ref.current.hidden = !box;
    if (box) ref.current.style.translate = `${box.left + box.width / 2}px ${box.top + 8}px`;
  }, [target, board]);
  return <Pin ref={ref} line={line} on="card" />;
}

function Pin({ ref, line, on }: { ref: Ref<HTMLDivElement>; line: ChatLine; on: 'board' | 'card' }) {
  return (
    <div ref={ref} className={styles.mark} style={{ '--accent': seatColour(line.seat) }} data-ping={on}>
      <span className={styles.pin}>
        <bdi>{line.name}</bdi>
        <Icon of={TEAM_ICONS.ping} />
      </span>
    </div>
  );
}
