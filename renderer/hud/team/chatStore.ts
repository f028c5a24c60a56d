/** What was said lately stays on screen for a while, whether or not the chat is open. */
import { create } from 'zustand';
import type { ChatLine } from '../../../sim/protocol/room.ts';
import { readOnly } from '../../store/readOnly.ts';
import { useRoom } from '../../store/room.ts';

const SHOWN_MS = 8000;
const MOST_SHOWN = 4;

interface ChatState {
  isOpen: boolean;
  /** Messages from others since the chat was last open. */
  unread: number;
  recent: ChatLine[];
}

const store = create<ChatState>(() => ({ isOpen: false, unread: 0, recent: [] }));

export const useChat = readOnly(store);

export function setChatOpen(isOpen: boolean): void {
  store.setState({ isOpen, unread: 0 });
}

/** Showing a line again gives it its whole time again. */
export function showLine(line: ChatLine): void {
  const shown = { ...line };
  store.setState(({ recent }) => ({
    recent: [...recent.filter(({ id }) => id !== line.id), shown].slice(-MOST_SHOWN),
  }));
  setTimeout(
    () => store.setState(({ recent }) => ({ recent: recent.filter((each) => each !== shown) })),
    SHOWN_MS,
  );
}

/** Returns the function that stops it. */
export function followChat(): () => void {
  const stop = useRoom.subscribe(({ heard, room }, before) => {
    if (!heard || heard === before.heard) return;
    showLine(heard);
    if (heard.kind === 'chat' && heard.member !== room?.you)
      store.setState(({ isOpen, unread }) => ({ unread: isOpen ? 0 : unread + 1 }));
  });
  return () => {
    stop();
    store.setState(useChat.getInitialState());
  };
}
