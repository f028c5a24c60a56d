import type { Target } from '../coach/target.ts';
import type { LessonId } from './text.ts';

/** Each round has its subject: placing and watching; merges, bonds and items; orders. */
export const ROUNDS = { growing: 2, ordering: 3, last: 3 };

export interface Lesson {
  id: LessonId;
  /** Of whatever it speaks of. */
  name?: string;
  target?: Target;
  /** It asks for nothing but to be read. */
  isReading?: true;
  holdsBattle?: true;
}
