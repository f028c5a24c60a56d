/** Polls the gamepads for as long as one is plugged in, and notes when another device takes over. */
import { createRoot } from 'react-dom/client';
import { actionsOfButton, putDownPad, takeUpPad, usePad } from '../input/pad.ts';
import { showHint } from '../kit/notices.ts';
import { send } from '../net/client.ts';
import { boardViewOf, useMatch } from '../store/match.ts';
import { padText } from '../text/pad.ts';
import { followCursor, look } from './camera.ts';
import { edit } from './fields.ts';
import { keepFocus, releaseFocus } from './focus.ts';
import { PadLayer } from './PadLayer.tsx';
import { isWheelOpen, move, press } from './presses.ts';
import { PadReader, rightStickOf, type PadPress } from './reader.ts';

/** By a timer and not by frames, so that a slow picture drops no press. */
const POLL_MS = 16;
const LONGEST_POLL_MS = 100;
/** A mouse on a desk that shakes does not take over. */
const MOUSE_PIXELS = 4;

const readers = new Map<number, PadReader>();
let poller: number | undefined;
let polledAt = 0;
/** The index of the pad that was pressed last. */
let inHand: number | undefined;

// A root of its own, so that the pad also works the page that reports a fault of the game's.
createRoot(document.body.appendChild(document.createElement('div'))).render(<PadLayer />);

addEventListener('gamepaddisconnected', ({ gamepad }) => unplug(gamepad));
addEventListener('keydown', giveWay, true);
addEventListener('pointerdown', giveWay, true);
addEventListener(
  'pointermove',
  ({ movementX, movementY }) => Math.hypot(movementX, movementY) >= MOUSE_PIXELS && giveWay(),
  true,
);

export function welcome(gamepad: Gamepad): void {
  if (gamepad.mapping !== 'standard') return showHint(padText('notStandard'));
  if (!gamepad.connected) return;
  readers.set(gamepad.index, new PadReader());
  poller ??= window.setInterval(poll, POLL_MS);
  takeUp(gamepad);
}

function takeUp({ id, index }: Gamepad): void {
  if (index !== inHand || !usePad.getState().isInUse) takeUpPad(id);
  inHand = index;
  // It keeps the room for the hints until the last pad is unplugged, so that nothing moves under a finger.
  document.documentElement.dataset.pad = 'in-use';
}

function giveWay(): void {
  if (!usePad.getState().isInUse) return;
  putDownPad();
  edit(null);
  releaseFocus();
  document.documentElement.dataset.pad = 'resting';
}

function unplug({ index }: Gamepad): void {
  readers.delete(index);
  if (index === inHand && usePad.getState().isInUse) {
    const view = boardViewOf(useMatch.getState());
    const isPausing = view?.alone && view.battle && !view.battle.paused;
    if (isPausing) void send({ type: 'pause', paused: true });
    giveWay();
    showHint(padText(isPausing ? 'unpluggedInBattle' : 'unplugged'));
  }
  if (readers.size > 0) return;
  clearInterval(poller);
  poller = undefined;
  delete document.documentElement.dataset.pad;
}

function poll(): void {
  const now = performance.now();
  const seconds = Math.min(now - polledAt, LONGEST_POLL_MS) / 1000;
  polledAt = now;
  if (usePad.getState().isInUse) keepFocus();
  for (const gamepad of navigator.getGamepads()) {
    if (!gamepad) continue;
    for (const each of readers.get(gamepad.index)?.read(gamepad, now, isWheelOpen()) ?? [])
      take(gamepad, each);
    if (gamepad.index === inHand && usePad.getState().isInUse && !isWheelOpen()) {
      look(rightStickOf(gamepad), seconds);
      followCursor(seconds);
    }
  }
}

function take(gamepad: Gamepad, pressed: PadPress): void {
  const wasInUse = usePad.getState().isInUse;
  // A pad that lies on its stick does not take over.
  if (!wasInUse && 'isRepeat' in pressed && pressed.isRepeat) return;
  takeUp(gamepad);
  // The player has not seen the focus yet, so what would move or press it only shows it.
  if ('button' in pressed) {
    // For whatever waits for any press: the sound, and a moment that can be skipped.
    dispatchEvent(new Event('padpress'));
    if (wasInUse || !actionsOfButton(pressed.button).includes('accept')) press(pressed.button);
  } else if (wasInUse) move(pressed.direction, pressed.isRepeat);
}
