/** What is kept of a match's results page. */
import { z } from 'zod';
import { levelSchema } from '../../content/schema/terms.ts';
import { LIMITS } from '../validation/limits.ts';

const count = z.int().min(0);
const word = z.string().max(400);
const MOST_ROUNDS = 100;

/** The results page. Its ids are plain words, so that it still reads when the content has changed. */
export const summarySchema = z.object({
  mode: word,
  difficulty: word.nullable(),
  seed: word,
  /** A Skirmish is `scored`: each seat has its wins. */
  outcome: z.enum(['won', 'lost', 'scored', 'unfinished']),
  round: count,
  rounds: count.max(MOST_ROUNDS),
  /** Each act's last round, and its map if the run got there. Absent in a run of one act. */
  acts: z
    .array(z.object({ last: count, map: word.nullable() }))
    .max(MOST_ROUNDS)
    .optional(),
  seats: z
    .array(
      z.object({
        name: word,
        wins: count,
        title: word.nullable(),
        lineUp: z.array(z.object({ unit: word, rank: levelSchema })).max(LIMITS.armyUnits),
        rounds: z
          .array(z.object({ round: count, life: z.int(), lost: count, dealt: count }))
          .max(MOST_ROUNDS),
      }),
    )
    .max(LIMITS.seats),
});

export type Summary = z.infer<typeof summarySchema>;
