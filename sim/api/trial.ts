import { z } from 'zod';
import type { Measure } from '../../content/schema/trials.ts';

export const MEDALS = ['none', 'bronze', 'silver', 'gold'] as const;

/** An index into `MEDALS`. */
export const medalSchema = z.literal([0, 1, 2, 3]);
export type Medal = z.infer<typeof medalSchema>;

export const GOLD = 3;

export type Figures = Record<Measure, number>;

/** How the attempts at a trial have gone, in this match. */
export interface TrialView {
  id: string;
  /** Those that have been fought to their end. */
  attempts: number;
  /** The latest of them. */
  last: { medal: Medal; figures: Figures } | null;
  best: Medal;
  /** The running battle is being skipped, to try again. */
  isRetrying: boolean;
}
