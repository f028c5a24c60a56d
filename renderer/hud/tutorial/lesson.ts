import type { Tile } from '../../../sim/board/tile.ts';
import type { Offer } from '../../../sim/api/expeditionView.ts';
import type { LessonId } from './text.ts';

/** Each round has its subject: placing and watching; merges, bonds and items; orders. */
export const ROUNDS = { growing: 2, ordering: 3, last: 3 };

/** What a lesson points at. */
export type Target =
  | { on: 'board'; tile: Tile }
  | { on: 'bench'; slot: number }
  | { on: 'card'; offer: Offer }
  | { on: 'order'; art: string }
  /** An element of the HUD, by its `data-control`. */
  | {
      on: 'control';
      control:
        'ready' | 'bonds' | 'sheet' | 'closeSheet' | 'skip' | 'warden' | 'objective' | 'forecast' | 'lure';
    };

export interface Lesson {
  id: LessonId;
  /** Of whatever it speaks of. */
  name?: string;
  target?: Target;
  /** It asks for nothing but to be read. */
  isReading?: true;
  holdsBattle?: true;
}
