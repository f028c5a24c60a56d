import type { Piece } from '../../../sim/api/expeditionView.ts';
import { onAnyAction } from '../../input/dispatcher.ts';
import { LONG_PRESS_MS } from '../../kit/longPress.ts';
import type { Point } from '../../kit/notices.ts';
import { useInteraction, hover, select, endGesture, startGesture } from '../../store/interaction.ts';
import { isZoomedIn, onWheel, orbit, pan, pinch } from '../camera/handling.ts';
import { distance } from '../camera/projection.ts';
import { ownPiece } from '../board/shownBoard.ts';
import type { BoardSource } from '../board/source.ts';
import { press, putDown, sell, tap } from './actions.ts';
import { moveHand } from './hand.ts';
import { NOTHING, type Picked } from './pick.ts';

/** A press is undecided until it moves, is held or is let go. */
interface Press {
  id: number;
  start: Point;
  picked: Picked;
  isSecondary: boolean;
  /** A long press only looks. It may still become a drag, but no longer a tap. */
  wasHeld?: true;
  /** The event's own time: on a slow device the timer can run out before a quick lift is heard. */
  downAt: number;
  became: 'undecided' | 'camera' | 'spent' | Piece;
}

const DRAG_PIXELS = { mouse: 5, touch: 10 };

/** The pointer's adapter: it turns the mouse and fingers into the board's actions (`actions.ts`) and camera moves. */
export class Pointers {
  readonly #pickAt: (point: Point) => Picked;
  readonly #down = new Map<number, Point>();
  #press: Press | null = null;
  #longPress = 0;
  /** Where the mouse rests over the board. */
  #resting: Point | null = null;

  constructor(pickAt: (point: Point) => Picked) {
    this.#pickAt = pickAt;
  }

  /** Returns the function that stops listening. */
  listen(source: BoardSource, surface: HTMLElement): () => void {
    const stop = new AbortController();
    const options = { signal: stop.signal, passive: false };
    const prevent = (event: Event) => event.cancelable && event.preventDefault();
    surface.addEventListener('pointerdown', (event) => this.#onDown(event, surface), options);
    surface.addEventListener('mousedown', (event) => this.#onMouseDown(event), options);
    surface.addEventListener('pointermove', (event) => this.#onMove(event, source), options);
    surface.addEventListener('pointerup', (event) => this.#onUp(event, source), options);
    surface.addEventListener('pointercancel', (event) => this.#onCancel(event), options);
    surface.addEventListener('pointerleave', (event) => this.#onLeave(event), options);
    surface.addEventListener('wheel', onWheel, options);
    surface.addEventListener('contextmenu', prevent, options);
    // Without this, a tap would go on to click whatever it has just opened under the finger.
    surface.addEventListener('touchend', prevent, options);
    // The tile cursor takes over from a mouse that lies still.
    stop.signal.addEventListener(
      'abort',
      onAnyAction(() => (this.#resting = null)),
    );
    return () => stop.abort();
  }

  /** Units and the camera move under a mouse that does not. */
  refresh(): void {
    if (this.#resting && !this.#press) hover(this.#pickAt(this.#resting));
  }

  #onDown(event: PointerEvent, surface: HTMLElement): void {
    const start = pointOf(event);
    surface.setPointerCapture(event.pointerId);
    this.#down.set(event.pointerId, start);
    clearTimeout(this.#longPress);
    if (this.#press) {
      if (this.#press.became === 'undecided') this.#press.became = 'camera';
      return;
    }
    const picked = this.#pickAt(start);
    const pressed: Press = {
      id: event.pointerId,
      start,
      picked,
      isSecondary: event.button === 2,
      downAt: event.timeStamp,
      became: 'undecided',
    };
    if (event.button === 1) pressed.became = 'camera';
    this.#press = pressed;
    if (event.pointerType === 'mouse') return;
    this.#longPress = window.setTimeout(() => {
      hover(picked);
      if (picked.subject && !isHoldingPart()) select(picked.subject);
      pressed.wasHeld = true;
    }, LONG_PRESS_MS);
  }

  /** The second half of a double click must not give an order or build again. Only this event counts clicks. */
  #onMouseDown({ button, detail }: MouseEvent): void {
    const isAiming = useInteraction.getState().gesture.kind !== 'none';
    if (this.#press && isAiming && button === 0 && detail > 1) this.#press.became = 'spent';
  }

  #onMove(event: PointerEvent, source: BoardSource): void {
    const point = pointOf(event);
    const before = this.#down.get(event.pointerId);
    const pressed = this.#press;
    if (event.pointerType === 'mouse') this.#resting = point;
    if (!before || !pressed) return hover(this.#pickAt(point));
    this.#down.set(event.pointerId, point);

    const slack = event.pointerType === 'mouse' ? DRAG_PIXELS.mouse : DRAG_PIXELS.touch;
    if (pressed.became === 'undecided' && distance(point, pressed.start) > slack)
      this.#decide(pressed, source);
    if (pressed.became === 'camera') {
      const other = [...this.#down].find(([id]) => id !== event.pointerId)?.[1];
      if (other) pinch(other, before, point);
      else if (pressed.isSecondary) orbit(before, point);
      else if (event.buttons !== 1 || isZoomedIn()) pan(before, point, 1);
    } else if (typeof pressed.became === 'object' && pressed.id === event.pointerId) {
      if (useInteraction.getState().gesture.kind !== 'dragging') pressed.became = 'spent';
      moveHand(point);
      hover(elementAt(point, '[data-hud-panel]') ? NOTHING : this.#pickAt(point));
    }
  }

  #decide(pressed: Press, source: BoardSource): void {
    clearTimeout(this.#longPress);
    const { board } = source.store.getState();
    const isIdle = useInteraction.getState().gesture.kind === 'none' || isHoldingPart();
    const isFree = board?.canArrange && !pressed.isSecondary && isIdle;
    const piece = isFree ? ownPiece(board, pressed.picked.subject) : undefined;
    pressed.became = piece ?? 'camera';
    if (piece) startGesture({ kind: 'dragging', piece: piece.id });
  }

  #onUp(event: PointerEvent, source: BoardSource): void {
    const pressed = this.#release(event);
    const { board } = source.store.getState();
    if (!pressed || !board) return;
    const point = pointOf(event);
    const { gesture } = useInteraction.getState();
    const { became, picked } = pressed;
    const wasHeld = pressed.wasHeld && event.timeStamp - pressed.downAt >= LONG_PRESS_MS;

    if (typeof became === 'object' && gesture.kind === 'dragging') {
      const piece = board.seat.pieces.find(({ id }) => id === became.id) ?? became;
      const tile = elementAt(point, '[data-hud-panel]') ? null : this.#pickAt(point).tile;
      if (elementAt(point, '[data-drop="sell"]')) sell(source, piece, point);
      else putDown(source, board, piece, tile, point, true);
      if (event.pointerType !== 'mouse') hover(NOTHING);
    } else if (became === 'undecided' && pressed.isSecondary) {
      if (gesture.kind === 'none') select(picked.subject);
      else endGesture();
    } else if (became === 'undecided' && !wasHeld) {
      (event.pointerType === 'touch' ? tap : press)(source, picked, point);
    }
  }

  /** A phone may take the finger away as it turns. The piece stays selected, so that one tap finishes the move. */
  #onCancel(event: PointerEvent): void {
    const pressed = this.#release(event);
    if (!pressed || useInteraction.getState().gesture.kind !== 'dragging') return;
    endGesture();
    select(pressed.picked.subject);
  }

  /** A finger leaves by lifting, and what its tap showed stays. */
  #onLeave(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    this.#resting = null;
    hover(NOTHING);
  }

  #release({ pointerId }: PointerEvent): Press | null {
    const pressed = this.#press;
    this.#down.delete(pointerId);
    if (pressed?.id !== pointerId) return null;
    clearTimeout(this.#longPress);
    this.#press = null;
    return pressed;
  }
}

function isHoldingPart(): boolean {
  return useInteraction.getState().gesture.kind === 'refitting';
}

function pointOf({ clientX, clientY }: PointerEvent): Point {
  return { x: clientX, y: clientY };
}

function elementAt({ x, y }: Point, selector: string): boolean {
  return Boolean(document.elementFromPoint(x, y)?.closest(selector));
}
