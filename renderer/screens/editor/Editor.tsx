import { useEffect } from 'react';
import { useEditor } from '../../store/editor.ts';
import { DrawingList } from './DrawingList.tsx';
import { DrawingPage } from './DrawingPage.tsx';
import { keepOwnPack } from './ownPack.ts';
import { readDrawings, useDrawings } from './store.ts';

export { DrawnResult } from './DrawnResult.tsx';

keepOwnPack();

export function Editor() {
  const place = useEditor((state) => state.place);
  const entry = useDrawings(({ entries }) => entries.find(({ id }) => id === place));
  const isAnswered = useDrawings(({ isRead, readFailure }) => isRead || readFailure !== null);
  useEffect(() => void readDrawings(), []);
  if (entry) return <DrawingPage key={entry.id} entry={entry} />;
  return isAnswered && <DrawingList />;
}
