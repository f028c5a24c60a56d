import clsx from 'clsx';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import type { IconType } from 'react-icons';
import type { Action, AnyAction } from '../input/actions.ts';
import { buttonOf, usePad } from '../input/pad.ts';
import { useAction } from '../input/useAction.ts';
import { useSettings } from '../store/settings.ts';
import styles from './Button.module.css';
import { REPEATABLE } from './doubleClick.ts';
import { KeyCap } from './KeyCap.tsx';
import { Tip, Tooltip } from './Tooltip.tsx';

interface ButtonProps extends Omit<ComponentProps<'button'>, 'ref'> {
  tone?: 'plain' | 'gold' | 'warning' | 'quiet';
  size?: 'small' | 'medium' | 'large';
  icon?: IconType;
  /** The action that presses it. Its key cap is drawn on a button with text, and in the tooltip of one without. */
  shortcut?: Action;
  /** The action that presses it on a gamepad, where that is another. */
  padShortcut?: AnyAction;
  /** It looks unavailable but can be pressed, so that the refusal can say why. */
  muted?: boolean;
  help?: ReactNode;
}

/** Each press of these is one small step, which can be taken back. */
const STEPS: Action[] = ['undo', 'redo', 'turn'];

const isOffPad = () => !usePad.getState().isInUse;

export function Button({
  tone = 'plain',
  size = 'medium',
  icon: Icon,
  shortcut,
  padShortcut,
  muted,
  help,
  className,
  children,
  ...rest
}: ButtonProps) {
  const ref = useRef<HTMLButtonElement>(null);
  const click = () => ref.current?.click();
  useAction(shortcut, click, { when: padShortcut && isOffPad });
  useAction(padShortcut, click);
  const isIconOnly = children === undefined;
  const cap = shortcut && <KeyCap action={shortcut} padAction={padShortcut} />;
  // It has no room for a cap, so the gamepad's bar of hints names it.
  const padButton = useSettings(
    (settings) => isIconOnly && shortcut && buttonOf(padShortcut ?? shortcut, settings),
  );
  const tip = isIconOnly ? (
    <Tip title={rest['aria-label']} aside={cap}>
      {help}
    </Tip>
  ) : (
    help
  );
  return (
    <Tooltip tip={tip}>
      <button
        ref={ref}
        type="button"
        className={clsx(styles.button, styles[tone], styles[size], isIconOnly && styles.square, className)}
        data-tone={tone}
        data-pad-button={padButton || undefined}
        data-muted={muted || undefined}
        {...(shortcut && STEPS.includes(shortcut) && REPEATABLE)}
        {...rest}
      >
        {Icon && <Icon className={styles.icon} aria-hidden />}
        {children}
        {!isIconOnly && cap}
      </button>
    </Tooltip>
  );
}
