import type { RunLength } from '../../content/schema/expeditionTuning.ts';
import type { Difficulty } from '../../content/schema/terms.ts';

/** What an Expedition's options came to. Its state and its views both hold these. */
export interface RunSetup {
  seed: string;
  /** The named step at or below `step`. */
  difficulty: Difficulty;
  step: number;
  length: RunLength;
  /** Those beside the step's own. See `twistsInForce`. */
  twists: string[];
  /** The UTC date of a daily run, as YYYY-MM-DD. */
  daily: string | null;
  /** From a challenge code. */
  scoreToBeat: number | null;
}
