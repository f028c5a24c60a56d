import { useState } from 'react';

/** Which action waits for its new key or button, and the line that says so or tells what came of it. */
export function useAsking<Action>() {
  const [asked, setAsked] = useState<Action | null>(null);
  const [news, setNews] = useState<string | null>(null);
  const ask = (action: Action | null, line: string | null = null) => {
    setAsked(action);
    setNews(line);
  };
  return { asked, news, ask };
}
