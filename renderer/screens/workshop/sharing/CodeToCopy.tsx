import { useState, type ReactNode } from 'react';
import { Button } from '../../../kit/Button.tsx';
import { copyText } from '../../../kit/clipboard.ts';
import { workshop } from '../../../text/workshop.ts';
import { WORKSHOP_ICONS } from '../icons.ts';
import styles from './Sharing.module.css';

/** Its children are more buttons. */
export function CodeToCopy({ code, children }: { code: string; children?: ReactNode }) {
  const [copying, setCopying] = useState<'copy' | 'copied' | 'copyByHand'>('copy');
  return (
    <>
      <textarea
        className={styles.code}
        aria-label={workshop('share.code')}
        readOnly
        value={code}
        onFocus={({ target }) => target.select()}
      />
      {copying === 'copyByHand' && <p role="alert">{workshop('share.copyByHand')}</p>}
      <div className={styles.buttons}>
        {children}
        <Button
          tone="gold"
          icon={copying === 'copied' ? WORKSHOP_ICONS.saved : WORKSHOP_ICONS.duplicate}
          onClick={() =>
            void copyText(code).then((isCopied) => setCopying(isCopied ? 'copied' : 'copyByHand'))
          }
        >
          {workshop(copying === 'copied' ? 'share.copied' : 'share.copy')}
        </Button>
      </div>
    </>
  );
}
