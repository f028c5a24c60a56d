import type { PadButton } from '../../sim/settings/padBindings.ts';
import type { Action, AnyAction } from '../input/actions.ts';
import { useSettings } from '../store/settings.ts';
import { keyLabel, keyOf } from '../input/keys.ts';
import { buttonLabel, buttonOf, usePad } from '../input/pad.ts';
import { ICONS } from './icons.ts';
import styles from './KeyCap.module.css';

interface KeyCapProps {
  action: Action;
  /** Where a gamepad does the same by another action. */
  padAction?: AnyAction | undefined;
}

/** The action's key, or its button while a gamepad is in use. */
export function KeyCap({ action, padAction = action }: KeyCapProps) {
  const key = useSettings((settings) => keyOf(action, settings));
  const isOnPad = usePad((pad) => pad.isInUse);
  if (isOnPad) return <PadCap action={padAction} />;
  return (
    <kbd className={styles.cap} aria-hidden>
      {keyLabel(key)}
    </kbd>
  );
}

/** Nothing, for an action that has no button. */
export function PadCap({ action }: { action: AnyAction }) {
  const button = useSettings((settings) => buttonOf(action, settings));
  return button && <ButtonCap button={button} />;
}

export function ButtonCap({ button }: { button: PadButton }) {
  const label = usePad((pad) => buttonLabel(button, pad));
  return (
    <kbd className={styles.button} data-button={button} aria-hidden>
      {label === 'Menu' ? <ICONS.menu /> : label}
    </kbd>
  );
}
