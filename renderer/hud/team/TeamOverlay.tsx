import { useEffect } from 'react';
import type { ExpeditionView } from '../../../sim/api/expeditionView.ts';
import { watchSeat } from '../../net/client.ts';
import { useMatch } from '../../store/match.ts';
import { ui } from '../../text/ui.ts';
import { Button } from '../../kit/Button.tsx';
import { ICONS } from '../../kit/icons.ts';
import { showHint } from '../../kit/notices.ts';
import { Chat } from './Chat.tsx';
import { giftLine } from './gift.ts';
import { PingMarks } from './PingMarks.tsx';
import { RecentNews } from './RecentNews.tsx';
import styles from './Chat.module.css';
import { followChat, setChatOpen, useChat } from './chatStore.ts';
import { ChatMessage } from './ChatMessage.tsx';

/** What the others say and do, over whichever screen of the run is shown. */
export function TeamOverlay({ view }: { view: Pick<ExpeditionView, 'you' | 'round' | 'battle'> }) {
  const isOpen = useChat((state) => state.isOpen);
  useEffect(followChat, []);
  useEffect(announceGifts, []);

  // A player is brought home for each prep and each battle. A spectator stays with whom they chose.
  const { you, round } = view;
  const battle = view.battle?.id;
  useEffect(() => {
    if (you !== null && useMatch.getState().watching !== you) watchSeat(you);
  }, [you, round, battle]);

  return (
    <>
      <PingMarks />
      <RecentLines hasChat={!isOpen} />
      {isOpen && <Drawer />}
    </>
  );
}

function announceGifts(): () => void {
  return useMatch.subscribe(({ view }, { view: before }) => {
    const line = view && before && giftLine(before, view);
    if (line) showHint(line);
  });
}

function Drawer() {
  const close = () => setChatOpen(false);
  return (
    <Chat
      className={styles.drawer}
      data-chat-drawer
      // On a phone the keyboard would cover the emotes.
      autoFocus={matchMedia('(hover: hover)').matches}
      aside={
        <Button
          tone="quiet"
          size="small"
          icon={ICONS.close}
          shortcut="back"
          aria-label={ui('common.close')}
          onClick={close}
        />
      }
      onKeyDown={({ key }) => key === 'Escape' && close()}
    />
  );
}

function RecentLines({ hasChat }: { hasChat: boolean }) {
  const recent = useChat((state) => state.recent);
  return (
    <ol role="log" className={styles.recent}>
      {hasChat && recent.map((line) => <ChatMessage key={line.id} line={line} isLive />)}
      <RecentNews />
    </ol>
  );
}
