import clsx from 'clsx';
import { useRef, type ComponentProps, type ReactNode } from 'react';
import type { IconType } from 'react-icons';
import type { Action } from '../input/actions.ts';
import { useAction } from '../input/useAction.ts';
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
  /** It looks unavailable but can be pressed, so that the refusal can say why. */
  muted?: boolean;
  help?: ReactNode;
}

/** Each press of these is one small step, which can be taken back. */
const STEPS: Action[] = ['undo', 'redo', 'turn'];

export function Button({
  tone = 'plain',
  size = 'medium',
  icon: Icon,
  shortcut,
  muted,
  help,
  className,
  children,
  ...rest
}: ButtonProps) {
  const ref = useRef<HTMLButtonElement>(null);
  useAction(shortcut, () => ref.current?.click());
  const isIconOnly = children === undefined;
  const tip = isIconOnly ? (
    <Tip title={rest['aria-label']} aside={shortcut && <KeyCap action={shortcut} />}>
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
        data-muted={muted || undefined}
        {...(shortcut && STEPS.includes(shortcut) && REPEATABLE)}
        {...rest}
      >
        {Icon && <Icon className={styles.icon} aria-hidden />}
        {children}
        {shortcut && !isIconOnly && <KeyCap action={shortcut} />}
      </button>
    </Tooltip>
  );
}
