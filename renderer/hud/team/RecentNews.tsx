import { useEffect, useState } from 'react';
import { useMatch } from '../../store/match.ts';
import styles from './Chat.module.css';
import { seatColour } from './members.ts';
import { teamNewsOf, type TeamNews } from './news.ts';

const SHOWN_MS = 7000;
const MOST_SHOWN = 3;

/** Items for the list of recent lines. */
export function RecentNews() {
  const [shown, setShown] = useState<TeamNews[]>([]);
  useEffect(
    () =>
      useMatch.subscribe(({ view }, { view: before }) => {
        const news = view && before && view !== before ? teamNewsOf(before, view) : [];
        if (news.length === 0) return;
        const isRepeated = (old: TeamNews) => news.some(({ text }) => text === old.text);
        setShown((lines) => [...lines.filter((line) => !isRepeated(line)), ...news].slice(-MOST_SHOWN));
        setTimeout(() => setShown((lines) => lines.filter((line) => !news.includes(line))), SHOWN_MS);
      }),
    [],
  );
  return shown.map(({ seat, tone, text }) => (
    <li
      key={`${seat} ${text}`}
      className={styles.news}
      style={{ '--accent': seatColour(seat) }}
      data-news={tone}
    >
      {text}
    </li>
  ));
}
