import { useEffect, useLayoutEffect, useRef } from 'react';
import { clamp } from '../../sim/measures.ts';
import { useInteraction } from '../store/interaction.ts';
import { Icon } from './kit/Icon.tsx';
import { ICONS } from './kit/icons.ts';
import styles from './NoticeBubble.module.css';
import { clearNotice, useNotice, type Notice } from './notices.ts';

const MARGIN = 12;
const SHORTEST_MS = 2200;
const MS_PER_LETTER = 45;

export function NoticeBubble() {
  const notice = useNotice((state) => state.notice);
  return notice && <Bubble key={notice.id} notice={notice} />;
}

function Bubble({ notice }: { notice: Notice }) {
  const ref = useRef<HTMLParagraphElement>(null);

  useLayoutEffect(() => {
    const bubble = ref.current;
    if (!bubble) return;
    const { insets } = useInteraction.getState();
    const { x, y } = notice.at ?? { x: innerWidth / 2, y: innerHeight - insets.bottom };
    const { offsetWidth: width, offsetHeight: height } = bubble;
    bubble.style.left = `${clamp(x - width / 2, MARGIN, innerWidth - width - MARGIN)}px`;
    bubble.style.top = `${Math.max(MARGIN, y - height - MARGIN)}px`;
  }, [notice]);

  useEffect(() => {
    const timer = setTimeout(clearNotice, SHORTEST_MS + notice.text.length * MS_PER_LETTER);
    return () => clearTimeout(timer);
  }, [notice]);

  return (
    <p ref={ref} role="alert" className={styles.bubble} data-tone={notice.tone}>
      <Icon of={notice.tone === 'refusal' ? ICONS.warning : ICONS.pointer} />
      {notice.text}
    </p>
  );
}
