import { Dialog as Base } from '@base-ui/react/dialog';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import { ui } from '../text/ui.ts';
import { Button } from './Button.tsx';
import styles from './Dialog.module.css';
import { ICONS } from './icons.ts';
import { Panel } from './Panel.tsx';

interface DialogProps {
  title: string;
  onClose: () => void;
  className?: string;
  /** The buttons that lead on, always in view. */
  footer?: ReactNode;
  children: ReactNode;
}

/** Modal for as long as it is mounted. Esc and a press outside close it. */
export function Dialog({ title, onClose, className, footer, children }: DialogProps) {
  return (
    <Base.Root open onOpenChange={onClose}>
      <Base.Portal>
        <Base.Backdrop forceRender className={styles.backdrop} />
        <Base.Popup render={<Panel />} className={clsx(styles.popup, className)}>
          <Base.Title className={styles.title}>{title}</Base.Title>
          <div className={styles.body}>{children}</div>
          {footer && <footer className={styles.footer}>{footer}</footer>}
          <Button
            className={styles.close}
            tone="quiet"
            icon={ICONS.close}
            aria-label={ui('common.close')}
            data-close
            onClick={onClose}
          />
        </Base.Popup>
      </Base.Portal>
    </Base.Root>
  );
}
