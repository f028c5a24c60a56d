/** Whether a gamepad is in the player's hands, which actions its buttons stand for, and what they are called. */
import { create } from 'zustand';
import { PAD_ACTIONS, PAD_BUTTONS, type PadAction, type PadButton } from '../../sim/settings/padBindings.ts';
import { readOnly } from '../store/readOnly.ts';
import { useSettings } from '../store/settings.ts';
import { wordForPad } from '../text/i18n.ts';
import type { AnyAction } from './actions.ts';

/** In the order of `PAD_BUTTONS`. The standard mapping goes by place, and each maker prints its own names there. */
const LABELS = {
  xbox: ['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'View', 'Menu', 'LS', 'RS'],
  playStation: ['✕', '○', '□', '△', 'L1', 'R1', 'L2', 'R2', 'Share', 'Options', 'L3', 'R3'],
  nintendo: ['B', 'A', 'Y', 'X', 'L', 'R', 'ZL', 'ZR', '−', '+', 'LS', 'RS'],
};

export type PadFamily = keyof typeof LABELS;

/** A pad has few buttons, so each also stands for what is never on screen together with its own action. */
const SHARED: Partial<Record<PadAction, AnyAction[]>> = {
  accept: ['confirmFacing', 'accept'],
  back: ['cancel', 'disarm', 'back'],
  proceed: ['confirmFacing', 'proceed', 'typeSpace'],
  reroll: ['swap', 'reroll', 'order1', 'turn', 'erase'],
  sell: ['sell', 'order2', 'remove'],
  upgrade: ['upgrade', 'order3'],
  freeze: ['freeze', 'order4'],
};

const actionsOf = (bound: PadAction): AnyAction[] => SHARED[bound] ?? [bound];

interface PadState {
  /** It was used since the mouse, a finger or the keyboard last was. */
  isInUse: boolean;
  family: PadFamily;
  /** The rebinding page takes the next button, in place of its action. */
  takeButton: ((button: PadButton) => void) | null;
}

const store = create<PadState>(() => ({ isInUse: false, family: 'xbox', takeButton: null }));

export const usePad = readOnly(store);

export function takeUpPad(id: string): void {
  wordForPad(true);
  store.setState({ isInUse: true, family: familyOf(id) });
}

export function putDownPad(): void {
  wordForPad(false);
  if (store.getState().isInUse) store.setState({ isInUse: false });
}

/** Returns the function that stops waiting. */
export function awaitButton(takeButton: (button: PadButton) => void): () => void {
  store.setState({ takeButton });
  return () => store.setState({ takeButton: null });
}

/** By the USB vendor's number, or by name where the browser gives none. */
function familyOf(id: string): PadFamily {
  if (/054c|dualshock|dualsense/i.test(id)) return 'playStation';
  return /057e|joy-con|^pro controller/i.test(id) ? 'nintendo' : 'xbox';
}

export function actionsOfButton(button: PadButton): AnyAction[] {
  const { buttons } = useSettings.getState();
  return PAD_ACTIONS.filter((bound) => buttons[bound] === button).flatMap(actionsOf);
}

export function buttonOf(action: AnyAction, { buttons } = useSettings.getState()): PadButton | null {
  const bound = PAD_ACTIONS.find((each) => actionsOf(each).includes(action));
  return bound && buttons[bound] !== 'none' ? buttons[bound] : null;
}

export function buttonLabel(button: PadButton, { family } = store.getState()): string {
  return LABELS[family][PAD_BUTTONS.indexOf(button)] ?? button;
}
