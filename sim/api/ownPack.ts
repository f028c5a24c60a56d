/** The player's own pack, which the game writes from what they draw. */
import { z } from 'zod';

/** JSON by its path in the pack, as the page sends it. No other path can be written. */
export const DRAWN_FILES = {
  name: 'drawn-files',
  schema: z.record(
    z.string().regex(/^(data\/(maps|trials)|text\/[a-z]{2,3}(-[A-Za-z\d]{2,8})?\/(campaign|trials))\.json$/),
    z.unknown(),
  ),
  upgrades: [],
};
