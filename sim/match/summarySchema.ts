/** What is kept of a match's results page. */
import { z } from 'zod';
import { packNamesSchema } from '../../content/packLabels.ts';
import { levelSchema } from '../../content/schema/terms.ts';
import { WARE_KINDS } from '../api/ware.ts';
import { LIMITS } from '../validation/limits.ts';
import { medalSchema } from '../api/trial.ts';

const count = z.int().min(0);
const word = z.string().max(400);
const MOST_ROUNDS = 100;

const mostOf = <Entry>(entry: z.ZodType<Entry>) => z.array(entry).max(MOST_ROUNDS);

/** A `HelpTotal`. */
const helpSchema = z.object({
  by: count.max(LIMITS.seats - 1),
  groups: mostOf(z.object({ enemy: word, count })),
  reserves: mostOf(z.object({ unit: word, nickname: word.optional() })),
  drops: count,
  dealt: count,
  repaired: count,
  kills: count,
  rescued: count,
  gifts: mostOf(z.object({ kind: z.enum(WARE_KINDS), of: word })),
});

/** The results page. Its ids are plain words, so that it still reads when the content has changed. */
export const summarySchema = z.object({
  mode: word,
  difficulty: word.nullable(),
  /** An Expedition's, as in `RunSetup`. Release 0.1.0 wrote none of these. */
  step: count.optional(),
  length: word.optional(),
  twists: mostOf(word).optional(),
  daily: word.optional(),
  score: count.optional(),
  seed: word,
  packs: packNamesSchema.optional(),
  /** A Skirmish is `scored`: each seat has its wins. */
  outcome: z.enum(['won', 'lost', 'scored', 'unfinished']),
  round: count,
  rounds: count.max(MOST_ROUNDS),
  /** With the best medal of its attempts, and its English name if it is a pack's. */
  trial: z.object({ id: word, name: word.optional(), medal: medalSchema }).optional(),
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
        /** Each is absent where there was none. */
        relics: mostOf(word).optional(),
        help: z.array(helpSchema).max(LIMITS.seats).optional(),
      }),
    )
    .max(LIMITS.seats),
});

export type Summary = z.infer<typeof summarySchema>;
