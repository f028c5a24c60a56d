/** Plays a match on with no bot, since bots may change, and notes what is observed as each phase begins. */
import { observe } from '../golden/observe.ts';

function nextCommand(view, seat) {
  if (view.draft) return view.draft.order[0] === seat ? { type: 'pick', choice: view.draft.fallback } : null;
  return view.seats[seat].ready ? null : { type: 'ready', ready: true };
}

/** Everyone takes what a timeout would give them, and buys nothing. */
export function playIdly(match) {
  const lines = [];
  for (let chapter; ;) {
    if (chapter !== match.progress.chapter) lines.push(observe(match.view(null)));
    chapter = match.progress.chapter;
    if (match.progress.isOver) return lines;
    if (match.battle) match.advance();
    else
      match.view(null).seats.some((_, seat) => {
        const command = nextCommand(match.view(seat), seat);
        return command && match.apply({ type: 'command', seat, command }) === null;
      });
  }
}
