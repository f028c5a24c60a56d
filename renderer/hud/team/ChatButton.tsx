import { together } from '../../text/together.ts';
import { Button } from '../../kit/Button.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { TEAM_ICONS } from './icons.ts';
import { useIsShared } from './members.ts';
import styles from './Talk.module.css';
import { setChatOpen, useTalk } from './talk.ts';

export function ChatButton() {
  const isOpen = useTalk((state) => state.isOpen);
  const unread = useTalk((state) => state.unread);
  if (!useIsShared()) return null;
  return (
    <span className={styles.opener}>
      <Button
        tone="quiet"
        icon={TEAM_ICONS.chat}
        shortcut="chat"
        aria-expanded={isOpen}
        aria-label={together(unread > 0 ? 'talk.unread' : 'talk.title', { count: unread })}
        onClick={() => setChatOpen(!isOpen)}
      />
      {unread > 0 && (
        <Tag tone="red" aria-hidden>
          {unread}
        </Tag>
      )}
    </span>
  );
}
