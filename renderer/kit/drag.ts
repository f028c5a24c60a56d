/** Carries a picture with the mouse or a finger, onto any element that has a `data-drop`. */
import type { PointerEvent as ReactPointerEvent } from 'react';
import { onAction } from '../input/dispatcher.ts';
import type { Point } from './notices.ts';
import styles from './drag.module.css';
import { swallowClick } from './swallowClick.ts';

/** `target` is the `data-drop` of the element under the pointer, or null. */
interface Carrying {
  onOver?: (target: string | null) => void;
  /** For a target that is no element. */
  onMove?: (at: Point) => void;
  /** `at` is null if the drag was abandoned. */
  onDrop: (target: string | null, at: Point | null) => void;
}

/** A press that moves fewer pixels than this is a tap. */
const SLOP = 6;

/** For `onPointerDown`. What is carried is a copy of the element's `data-picture`. */
export function drags({ onOver, onMove, onDrop }: Carrying) {
  return ({ currentTarget: source, button, pointerId, clientX, clientY }: ReactPointerEvent) => {
    if (button !== 0) return;
    const listening = new AbortController();
    const options = { signal: listening.signal, capture: true };
    let ghost: HTMLElement | null = null;
    let over: HTMLElement | null = null;

    const move = ({ x, y }: PointerEvent) => {
      if (!source.isConnected) return end(null);
      if (!ghost && Math.hypot(x - clientX, y - clientY) < SLOP) return;
      source.setPointerCapture(pointerId);
      ghost ??= ghostOf(source);
      ghost.style.translate = `${x}px ${y}px`;
      onMove?.({ x, y });
      const target = document.elementFromPoint(x, y)?.closest<HTMLElement>('[data-drop]') ?? null;
      if (target === over) return;
      over?.removeAttribute('data-over');
      over = target;
      over?.setAttribute('data-over', '');
      onOver?.(over?.dataset.drop ?? null);
    };
    const end = (at: Point | null) => {
      listening.abort();
      if (!ghost) return;
      ghost.remove();
      over?.removeAttribute('data-over');
      swallowClick();
      onDrop(at && (over?.dataset.drop ?? null), at);
    };
    addEventListener('pointermove', (event) => event.pointerId === pointerId && move(event), options);
    addEventListener(
      'pointerup',
      (event) => event.pointerId === pointerId && end({ x: event.x, y: event.y }),
      options,
    );
    addEventListener('pointercancel', () => end(null), options);
    listening.signal.addEventListener(
      'abort',
      onAction('cancel', () => end(null), { layer: 'overlay' }),
    );
  };
}

function ghostOf(source: Element): HTMLElement {
  const ghost = Object.assign(document.createElement('div'), { className: styles.ghost });
  const picture = source.querySelector('[data-picture] > *');
  const copy = picture?.cloneNode(true);
  if (picture instanceof HTMLCanvasElement && copy instanceof HTMLCanvasElement)
    copy.getContext('2d')?.drawImage(picture, 0, 0);
  if (copy) ghost.append(copy);
  return document.body.appendChild(ghost);
}
