import { select } from '../../store/interaction.ts';
import { usePauseWhile } from '../battle/usePauseWhile.ts';
import { Button } from '../../kit/Button.tsx';
import { Panel } from '../../kit/Panel.tsx';
import { ROUNDS, type Lesson } from './lesson.ts';
import styles from './LessonPlate.module.css';
import { Pointer } from '../coach/Pointer.tsx';
import { endTutorial, learn } from './store.ts';
import { tutorial } from './text.ts';

export function LessonPlate({ lesson, round }: { lesson: Lesson; round: number }) {
  const { id, name = '', target, isReading, holdsBattle = false } = lesson;
  usePauseWhile(holdsBattle);
  const keys = keysFor(lesson);

  function onRead(): void {
    learn(id);
    // A machine that stayed selected would be moved by the next press on the board.
    select(null);
  }

  return (
    <Panel className={styles.plate} aria-label={tutorial('title')} data-lesson={id}>
      <div className={styles.words}>
        <header>
          <h2>{tutorial('progress', { round, rounds: ROUNDS.last })}</h2>
          {keys && <span>{tutorial(`keys.${keys}`)}</span>}
        </header>
        <p role="status">{tutorial(`lessons.${id}`, { name })}</p>
      </div>
      {isReading && (
        <Button key={id} tone="gold" autoFocus onClick={onRead}>
          {tutorial('next')}
        </Button>
      )}
      <Button tone="quiet" size="small" onClick={endTutorial}>
        {tutorial('skip')}
      </Button>
      {target && <Pointer target={target} />}
    </Panel>
  );
}

/** Buttons show their own keys. */
function keysFor({ id, target, isReading }: Lesson) {
  if (id === 'face') return 'wheel';
  if (target?.on === 'card') return 'card';
  return !isReading && (target?.on === 'board' || target?.on === 'bench') ? 'tile' : null;
}
