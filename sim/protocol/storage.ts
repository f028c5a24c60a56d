/** What a host tells its owner of the data folder. */
import { z } from 'zod';

/** Something that the host holds in memory because the disk has refused it. */
export const unsavedSchema = z.object({
  kind: z.enum(['run', 'replay']),
  /** A run's code, or a replay's file. */
  name: z.string(),
  round: z.int(),
  /** Such as ENOSPC. */
  cause: z.string(),
});
export type Unsaved = z.infer<typeof unsavedSchema>;

/** A file that a newer game wrote. `format` is the name of its format, such as `run` or `designs`. */
export const newerFileSchema = z.object({ format: z.string(), file: z.string() });
export type NewerFile = z.infer<typeof newerFileSchema>;
