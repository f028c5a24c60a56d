/** Plateaus, and the terrain on them. */
import { z } from 'zod';
import { effectSchema } from './effects.ts';
import { BIOMES, idSchema, tileSchema } from './terms.ts';

const MAX_MAP_SIZE = 64;

export const rowsSchema = z
  .array(
    z
      .string()
      .min(1)
      .max(MAX_MAP_SIZE)
      .regex(/^[.o#^ a-z]*$/, "a row holds only . o # ^, spaces and terrain's letters"),
  )
  .min(1)
  .max(MAX_MAP_SIZE)
  .refine((rows) => rows.every((row) => row.length === rows[0]?.length), 'all rows must be equally long');

export const mapSchema = z.strictObject({
  id: idSchema,
  biome: z.enum(BIOMES),
  rows: rowsSchema,
  /** The row of the beacon on the west edge. */
  beacon: z.int().min(0),
  /** On the east, north or south edge. The east ones come first, and only they are used on a shared field. */
  gates: z.array(tileSchema).min(2).max(3),
});
export type GameMap = z.infer<typeof mapSchema>;

/** Ground that acts on whoever stands on it, of either side. Flyers and bosses are above it. */
export const terrainSchema = z.strictObject({
  id: idSchema,
  biome: z.enum(BIOMES),
  /** Its letter in a map's rows. */
  symbol: z.string().regex(/^[a-np-z]$/, 'use one lower-case letter other than o'),
  /**
   * `self` is whoever stands there and meets `if`. A strike or a glyph is placed on the tile, stood on or not; in its
   * steps the `foes` are the machines and the `friends` the Rust.
   */
  effects: z
    .array(
      effectSchema.refine(
        ({ on, to }) => (on === 'always' || on === 'every') && to === 'self',
        'terrain acts "always" or "every", on "self"',
      ),
    )
    .min(1)
    .max(8),
});
export type Terrain = z.infer<typeof terrainSchema>;
