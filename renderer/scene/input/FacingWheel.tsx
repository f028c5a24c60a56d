import { useEffect, useEffectEvent, useRef, useState, type PointerEvent } from 'react';
import { FACINGS, facingAlong, type Facing } from '../../../sim/board/tile.ts';
import { CURSOR_MOVES } from '../../input/actions.ts';
import { onAction } from '../../input/dispatcher.ts';
import { useAction } from '../../input/useAction.ts';
import { ICONS } from '../../kit/icons.ts';
import type { Point } from '../../kit/notices.ts';
import { useInteraction, type GestureOf, endGesture, startGesture } from '../../store/interaction.ts';
import { t } from '../../text/i18n.ts';
import { atHeight, distance, projection, rayThrough } from '../camera/projection.ts';
import { facingOnBoard } from '../camera/turn.ts';
import type { ShownBoard } from '../board/shownBoard.ts';
import type { BoardSource } from '../board/source.ts';
import { topAt } from '../world/heights.ts';
import { face } from './actions.ts';
import styles from './FacingWheel.module.css';
import { faceReserve } from './reserve.ts';
import { useAnchor } from './useAnchor.ts';

const SWIPE_PIXELS = 18;
const BODY_HEIGHT = 0.25;
const OVERLAY = { layer: 'overlay' } as const;

interface FacingWheelProps {
  source: BoardSource;
  board: ShownBoard;
  gesture: GestureOf<'facing' | 'facingReserve'>;
}

/** Asks which way a machine that was just put down shall face. The board previews the cover of the way that is lit. */
export function FacingWheel({ source, board, gesture }: FacingWheelProps) {
  const { tile, facing } = gesture;
  const ref = useAnchor(tile, topAt(board.layout.plateau, tile.x, tile.z) + BODY_HEIGHT);
  // A mouse that only passes over an arrow leaves the choice as it was.
  const [chosen, setChosen] = useState(facing);
  const swipe = useRef<{ from: Point; hasMoved: boolean } | null>(null);

  const preview = (way: Facing) => {
    if (useInteraction.getState().gesture.kind === gesture.kind) startGesture({ ...gesture, facing: way });
  };
  const choose = (way: Facing) => {
    setChosen(way);
    preview(way);
  };

  const confirm = (way: Facing) =>
    gesture.kind === 'facing' ? face(source, board, gesture, way) : faceReserve(source, gesture, way);

  const turnTo = useEffectEvent((way: Facing) => choose(facingOnBoard(board, projection.size, way)));
  useEffect(() => {
    const stops = CURSOR_MOVES.map(({ action, facing: way }) => onAction(action, () => turnTo(way), OVERLAY));
    return () => stops.forEach((stop) => stop());
  }, []);
  useAction('cancel', endGesture, OVERLAY);
  useAction('confirmFacing', () => confirm(facing), OVERLAY);

  // Whoever dragged a machine here and reaches for the next thing means it to stay. A stray click does not.
  const onPressAnywhere = useEffectEvent((event: globalThis.PointerEvent) => {
    if (event.target instanceof Node && ref.current?.contains(event.target)) return;
    if (gesture.kind === 'facing' && gesture.wasDragged && event.button === 0) return confirm(chosen);
    endGesture();
    event.stopPropagation();
  });
  useEffect(() => {
    const stop = new AbortController();
    const options = { capture: true, signal: stop.signal };
    window.addEventListener('pointerdown', (event) => onPressAnywhere(event), options);
    return () => stop.abort();
  }, []);

  const onPointerMove = ({ clientX, clientY, currentTarget, pointerId }: PointerEvent) => {
    const to = { x: clientX, y: clientY };
    if (!swipe.current || distance(swipe.current.from, to) < SWIPE_PIXELS) return;
    swipe.current.hasMoved = true;
    currentTarget.setPointerCapture(pointerId);
    const { x, z } = atHeight(rayThrough(to), 0).sub(atHeight(rayThrough(swipe.current.from), 0));
    choose(facingAlong(x, z, facing));
  };
  const onPointerUp = () => {
    if (swipe.current?.hasMoved) confirm(facing);
    swipe.current = null;
  };

  return (
    <div
      ref={ref}
      role="group"
      aria-label={t('scene:wheel.name')}
      className={styles.wheel}
      onPointerDown={({ clientX, clientY }) =>
        (swipe.current = { from: { x: clientX, y: clientY }, hasMoved: false })
      }
      onPointerMove={onPointerMove}
      onPointerUp={onPointerUp}
      onContextMenu={(event) => {
        event.preventDefault();
        endGesture();
      }}
    >
      <button
        type="button"
        className={styles.hub}
        aria-label={t('scene:wheel.keep')}
        onClick={() => confirm(facing)}
      />
      {FACINGS.map((way) => (
        <button
          key={way}
          type="button"
          className={styles.arrow}
          data-way={way}
          aria-label={t(`scene:wheel.${way}`)}
          aria-pressed={way === facing}
          onPointerEnter={() => preview(way)}
          onPointerLeave={() => swipe.current ?? preview(chosen)}
          onClick={() => confirm(way)}
        />
      ))}
      <button
        type="button"
        className={styles.cancel}
        aria-label={t('scene:wheel.cancel')}
        onClick={endGesture}
      >
        <ICONS.close aria-hidden />
      </button>
    </div>
  );
}
