import { z } from 'zod';
import type { Ruleset } from '../../content/ruleset.ts';
import { trialSchema, type Measure, type TrialOrder, type TrialSetup } from '../../content/schema/trials.ts';
import { captionSchema, titleSchema } from '../validation/typedText.ts';

export const MEDALS = ['none', 'bronze', 'silver', 'gold'] as const;

/** An index into `MEDALS`. */
export const medalSchema = z.literal([0, 1, 2, 3]);
export type Medal = z.infer<typeof medalSchema>;

export const GOLD = 3;

export type Figures = Record<Measure, number>;

/** The id of each trial from the map editor begins so. */
export const DRAWN_PREFIX = 'drawn-';

export function isDrawnId(id: string): boolean {
  return id.startsWith(DRAWN_PREFIX);
}

/** A trial from the map editor. No ruleset need have it, so it comes whole, with its words. */
export const drawnTrialSchema = trialSchema.omit({ topic: true, solution: true }).extend({
  id: trialSchema.shape.id.refine(isDrawnId),
  name: titleSchema,
  task: captionSchema,
  hint: captionSchema,
  /** Nobody has beaten it yet, so its medals go into no record. */
  isDraft: z.boolean(),
});
export type DrawnTrial = z.infer<typeof drawnTrialSchema>;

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
  drawn?: DrawnTrial | undefined;
  /** In a drawn trial: those of the running or the latest attempt, which may become its solution. */
  orders?: TrialOrder[] | undefined;
}

export function setupOf(ruleset: Ruleset, { id, drawn }: Pick<TrialView, 'id' | 'drawn'>): TrialSetup {
  return drawn ?? ruleset.trials.get(id);
}
