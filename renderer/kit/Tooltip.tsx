import { Tooltip as Base } from '@base-ui/react/tooltip';
import { useState, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { onLongPress } from './longPress.ts';
import styles from './Tooltip.module.css';

export type Side = 'top' | 'right' | 'bottom' | 'left';

interface TooltipProps {
  tip: ReactNode;
  side?: Side;
  /** For what does nothing else when it is pressed: a finger has no hover. */
  opensOnTap?: boolean;
  /** Unlike an empty tip, this keeps the child mounted, with its focus. */
  isDisabled?: boolean;
  children: ReactElement;
}

export function Tooltip({ tip, side = 'top', opensOnTap = false, isDisabled, children }: TooltipProps) {
  const [open, setOpen] = useState(false);
  if (!tip) return children;
  function onContextMenu(event: SyntheticEvent): void {
    event.preventDefault();
    setOpen(true);
  }
  return (
    <Base.Root open={open} onOpenChange={setOpen} disabled={isDisabled} disableHoverablePopup>
      <Base.Trigger
        render={children}
        delay={opensOnTap ? 120 : 450}
        closeOnClick={!opensOnTap}
        onClick={opensOnTap ? () => setOpen(true) : undefined}
        onContextMenu={onContextMenu}
        onPointerDown={onLongPress(() => setOpen(true))}
      />
      <Base.Portal>
        <Base.Positioner className={styles.positioner} side={side} sideOffset={10} collisionPadding={8}>
          <Base.Popup role="tooltip" className={styles.popup}>
            {tip}
          </Base.Popup>
        </Base.Positioner>
      </Base.Portal>
    </Base.Root>
  );
}

interface TipProps {
  title: ReactNode;
  aside?: ReactNode;
  children?: ReactNode;
}

/** The usual content of a tooltip. */
export function Tip({ title, aside, children }: TipProps) {
  return (
    <>
      <h3 className={styles.title}>
        {title}
        {aside && <span className={styles.aside}>{aside}</span>}
      </h3>
      {children}
    </>
  );
}
