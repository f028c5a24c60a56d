import { together } from '../../text/together.ts';
import { Button } from '../../kit/Button.tsx';
import { Tag } from '../../kit/Tag.tsx';
import { TEAM_ICONS } from './icons.ts';
import { useIsShared } from './members.ts';
import styles from './Chat.module.css';
import { setChatOpen, useChat } from './chatStore.ts';

export function ChatButton() {
  const isOpen = useChat((state) => state.isOpen);
  const unread = useChat((state) => state.unread);
  if (!useIsShared()) return null;
  return (
    <span className={styles.opener}>
      <Button
        tone="quiet"
        icon={TEAM_ICONS.chat}
        shortcut="chat"
        aria-expanded={isOpen}
        aria-label={together(unread > 0 ? 'chat.unread' : 'chat.title', { count: unread })}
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
