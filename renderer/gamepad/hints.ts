/** What the buttons would do now. A button with a label shows its own cap, and is left out. */
import { PAD_BUTTONS, type PadButton } from '../../sim/settings/padBindings.ts';
import type { AnyAction } from '../input/actions.ts';
import { isListenedFor } from '../input/dispatcher.ts';
import { buttonOf, usePad } from '../input/pad.ts';
import { useOrbit, AT_REST } from '../scene/camera/orbit.ts';
import { useInteraction } from '../store/interaction.ts';
import { padText, type PadHint } from '../text/pad.ts';
import { scrolledByStick } from './camera.ts';
import { boardElement, canTakeFocus, kindOf, mainButton, topDialog } from './controls.ts';
import { focused } from './focus.ts';
import { isWheelOpen } from './presses.ts';

export interface Hint {
  controls: (PadButton | 'leftStick' | 'rightStick')[];
  label: string;
}

export function hintsNow(): Hint[] {
  if (usePad.getState().takeButton) return [stick('leftStick', 'cancel')];
  if (isWheelOpen())
    return [stick('leftStick', 'face'), ...hint('confirm', 'accept'), ...hint('cancel', 'back')];
  const element = focused();
  const kind = element && kindOf(element);
  const [dialog, hasBoard] = [topDialog(), canTakeFocus(boardElement())];
  const canGoBack = dialog || isListenedFor(['cancel', 'disarm', 'back']);
  const isCameraMoved = useOrbit.getState().orbit !== AT_REST;
  return [
    stick('leftStick', kind === 'slider' ? 'slider' : kind === 'board' ? 'cursor' : 'move'),
    ...(element && kind !== 'slider' ? hint(acceptHint(element), 'accept') : []),
    ...(isListenedFor(['swap']) ? hint('swap', 'swap') : []),
    ...(canGoBack ? hint('back', 'back') : hasBoard && kind !== 'board' ? hint('toBoard', 'back') : []),
    ...jumpHints(dialog, hasBoard),
    ...(scrolledByStick()
      ? [stick('rightStick', 'scroll')]
      : hasBoard
        ? [stick('rightStick', 'camera')]
        : []),
    ...(hasBoard && isCameraMoved ? hint('resetView', 'resetView') : []),
    ...(dialog ? mainButtonHints() : iconHints()),
  ];
}

const stick = (control: 'leftStick' | 'rightStick', label: PadHint): Hint => ({
  controls: [control],
  label: padText(`hints.${label}`),
});

function hint(label: PadHint, ...actions: AnyAction[]): Hint[] {
  const controls = actions.flatMap((action) => buttonOf(action) ?? []);
  return controls.length > 0 ? [{ controls, label: padText(`hints.${label}`) }] : [];
}

function acceptHint(element: HTMLElement): PadHint {
  const kind = kindOf(element);
  if (kind !== 'board') return element.matches('[data-armed]') ? 'confirm' : kind;
  const { gesture, selected, hovered } = useInteraction.getState();
  if (gesture.kind === 'refitting') return 'refit';
  if (gesture.kind === 'ordering') return gesture.unit === null ? 'select' : 'order';
  if (gesture.kind !== 'none') return 'confirm';
  const isPlacing = selected?.kind === 'piece' && !hovered && document.querySelector('[data-phase=prep]');
  return isPlacing ? 'place' : 'select';
}

function jumpHints(dialog: HTMLElement | undefined, hasBoard: boolean): Hint[] {
  const hasPanels = hasBoard || document.querySelector('[data-hud-panel]');
  if (dialog ? !dialog.querySelector('[role=tab]') : !hasPanels) return [];
  return hint(dialog ? 'pages' : 'panels', 'previousPanel', 'nextPanel');
}

function mainButtonHints(): Hint[] {
  const [label, button] = [mainButton()?.textContent, buttonOf('proceed')];
  return label && button && !isListenedFor(['typeSpace']) ? [{ controls: [button], label }] : [];
}

/** The buttons that are only an icon, such as Undo, Pause and the menu. */
function iconHints(): Hint[] {
  return [...document.querySelectorAll('[data-pad-button]')].filter(canTakeFocus).flatMap((element) => {
    const button = PAD_BUTTONS.find((each) => each === element.dataset.padButton);
    const label = element.getAttribute('aria-label');
    return button && label && button !== buttonOf('back') ? { controls: [button], label } : [];
  });
}
