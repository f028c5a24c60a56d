import { useEffect } from 'react';
import { createPortal } from 'react-dom';
import { useInteraction } from '../store/interaction.ts';
import { Icon } from '../kit/Icon.tsx';
import { ICONS } from '../kit/icons.ts';
import styles from './NoticeBubble.module.css';
import { clearNotice, useNotice } from '../kit/notices.ts';

const SHORTEST_MS = 2200;
const MS_PER_LETTER = 45;

export function NoticeBubble() {
  const notice = useNotice((state) => state.notice);
  const dockHeight = useInteraction(({ insets }) => insets.bottom);

  useEffect(() => {
    if (!notice) return undefined;
    const timer = setTimeout(clearNotice, SHORTEST_MS + notice.text.length * MS_PER_LETTER);
    return () => clearTimeout(timer);
  }, [notice]);

  if (!notice) return null;
  const { x, y } = notice.at ?? { x: innerWidth / 2, y: innerHeight - dockHeight };
  // Dialogs lie over the whole root, and what is refused or answered in one must still be seen.
  return createPortal(
    <p
      key={notice.id}
      role="alert"
      className={styles.bubble}
      style={{ '--x': `${x}px`, '--y': `${y}px` }}
      data-tone={notice.tone}
    >
      <Icon of={notice.tone === 'refusal' ? ICONS.warning : ICONS.pointer} />
      {notice.text}
    </p>,
    document.body,
  );
}
